/** The menu: giving up, history, the path, analyser, settings, and changing the player. */

import { h } from "../dom.js";
import { t } from "../text/text.js";
import { goHome } from "./arrival.js";
import { rankedInPlay } from "./dealing.js";
import { confirm, openDialog } from "./dialog.js";
import { card, languageChoice } from "./forms.js";
import { forgetPlayer } from "./kiosk.js";
import { openScene, withModule } from "./lazy.js";

/** @import { Page } from "../start.js" */

/** @param {Page} page */
export function showMenu(page) {
  const { session, game, stage, playing } = page;
  const { player, event } = session;
  const name = player && `${player.first_name} ${player.last_name}`.trim();
  const giveUp = async () => {
    close();
    const cost = t("It counts as a loss, and shows where the mines were.");
    if (await confirm(t("Give up this game?"), [cost], t("Give up"))) game.resign();
  };
  const places = [
    game.live && stage.scene === playing && card("resign", t("Give up"), [], giveUp),
    event.casual && stage.scene && card("back", t("First screen"), [], () => goHome(page)),
    card("history", t("History"), [t("Bests, streaks and past games")], () =>
      withModule(page, "history", (history) => history.open(page)),
    ),
    event.top &&
      card("cup", t("Top 8"), [t("The best scores of this event")], () =>
        withModule(page, "top", (top) => top.open(page)),
      ),
    !rankedInPlay(page) &&
      card("learn", t("Learn"), [t("A lesson for each technique")], () =>
        withModule(page, "path", (path) => path.open(page)),
      ),
    event.practice &&
      card("hint", t("Practice"), [t("Find a cell that is certain.")], () =>
        openScene(page, "practice"),
      ),
    event.analyser &&
      card("review", t("Analyser"), [t("Odds and proofs for any position")], () =>
        openScene(page, "analyser"),
      ),
    card("tune", t("Settings"), [], () =>
      withModule(page, "settings", (settings) => settings.open(page)),
    ),
    name &&
      card("person", t("Change player"), [t("Playing as {name}", { name })], () => leave(page)),
  ];
  const close = openDialog(
    t("Menu"),
    { kind: "menu" },
    h("div", { class: "cards list" }, ...places),
    page.aboutDevice(),
    languageChoice(page.languages, () => {
      close();
      showMenu(page);
    }),
  );
}

/** @param {Page} page */
async function leave(page) {
  const costs = [
    t("This browser forgets you and your history. Your scores stay with the organiser."),
    page.game.live && t("This gives up the game in play."),
  ];
  if (await confirm(t("Change player?"), costs, t("Change player"))) forgetPlayer(page);
}
