/** The first screen, offline and at home: today's board, the path, Practice and a new game. */

import { nextInAHurry } from "../coach/path.js";
import { byId, fill, h } from "../dom.js";
import { utcOffset } from "../net/api.js";
import { date, t, tn, tp } from "../text/text.js";
import { dealOrReport } from "../ui/dealing.js";
import { card } from "../ui/forms.js";
import { openScene, withModule } from "../ui/lazy.js";
import { report } from "../ui/trouble.js";
import { waitingGames } from "../ui/waiting.js";

/** @param {import("../start.js").Page} page */
export async function open(page) {
  const { api, game, stage } = page;
  const [month, { lessons, next }, { games }] = await Promise.all([
    api.get(`calendar?utc_offset=${utcOffset()}`),
    api.get("learning"),
    api.get("history"),
  ]);
  if (game.view || stage.scene) return;
  const { today, streak, days, stars } = month;
  const state = days[today] === "counted" && tp("a game was", "Won");
  const won = state && games.findLast((/** @type {any} */ each) => each.won && each.day === today);
  const about = [
    [date(today, { weekday: "long", day: "numeric", month: "long" }), state].filter(Boolean),
    [tn("Daily streak: {count} day.", "Daily streak: {count} days.", streak)],
  ].map((parts) => parts.join(" · "));
  const daily = card(stars.includes(today) ? "star" : "day", t("Daily board"), about, () =>
    won
      ? game.load(won.id).catch((error) => report(page, error))
      : dealOrReport(page, { daily: true }),
  );
  daily.classList.add("lead");
  const coming =
    (page.device.settings.hurries && nextInAHurry(lessons)) ||
    lessons.find((/** @type {any} */ each) => each.technique === next?.lesson);
  const onPath = coming ? t("Next lesson: {name}", coming) : t("You have finished every lesson.");
  fill(
    byId("home"),
    h(
      "div",
      { class: "cards list" },
      daily,
      card("learn", t("Learn"), [onPath], () =>
        withModule(page, "path", (path) => path.open(page)),
      ),
      card("hint", t("Practice"), [t("Find a cell that is certain.")], () =>
        openScene(page, "practice"),
      ),
    ),
    waitingGames(page),
    h(
      "div",
      { class: "cards list" },
      card("new", t("New game"), [], () => page.choiceWanted.send()),
    ),
    page.aboutDevice(),
  );
  if (!document.querySelector("dialog")) daily.focus({ preventScroll: true });
}
