/** The menu: history, tutorial, analyser, settings, and changing the player. */

import { h } from "../dom.js";
import { t, tp } from "../text/text.js";
import { confirm, openDialog } from "./dialog.js";
import { card, choices, languageChoice } from "./forms.js";
import { forgetPlayer } from "./kiosk.js";
import { openScene, withModule } from "./lazy.js";
import { applyTheme } from "./theme.js";

/** @import { Page } from "../start.js" */

/** @param {Page} page */
export function showMenu(page) {
  const { session, device, stage } = page;
  const { player, event } = session;
  const name = player && `${player.first_name} ${player.last_name}`.trim();
  const places = [
    card("history", t("History"), [t("Bests, streaks and past games")], () =>
      withModule(page, "history", (history) => history.open(page)),
    ),
    event.top &&
      card("cup", t("Top 8"), [t("The best scores of this event")], () =>
        withModule(page, "top", (top) => top.open(page)),
      ),
    card("learn", t("Tutorial"), [t("Five tiny boards, two minutes")], () =>
      openScene(page, "tutorial"),
    ),
    event.analyser &&
      card("review", t("Analyser"), [t("Odds and proofs for any position")], () =>
        openScene(page, "analyser"),
      ),
    name &&
      card("person", t("Change player"), [t("Playing as {name}", { name })], () => leave(page)),
  ];
  const themes = {
    auto: tp("theme", "System"),
    light: tp("theme", "Light"),
    dark: tp("theme", "Dark"),
    contrast: tp("theme", "High contrast"),
  };
  const taps = {
    auto: tp("what a tap does", "Automatic"),
    direct: tp("what a tap does", "Acts directly"),
    select: tp("what a tap does", "Selects first"),
  };
  const close = openDialog(
    t("Menu"),
    { kind: "menu" },
    h("div", { class: "cards list" }, ...places),
    page.aboutDevice(),
    choices("theme", t("Theme"), themes, device.settings.theme, (theme) => {
      device.saveSettings({ theme });
      applyTheme(device);
    }),
    choices("taps", t("A tap on the board"), taps, device.settings.taps, (taps) => {
      device.saveSettings({ taps });
      stage.changed.send();
    }),
    h("p", { class: "faint" }, t("Automatic selects first if the cells are small at the deal.")),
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
