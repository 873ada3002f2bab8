/** The unfinished games that wait, paused, behind the one on the board. */

import { h } from "../dom.js";
import { gameName } from "../text/names.js";
import { duration, t } from "../text/text.js";
import { agreesToGiveUp, rankedInPlay } from "./dealing.js";
import { closeDialogs } from "./dialog.js";
import { card } from "./forms.js";
import { report } from "./trouble.js";

/** @import { Page } from "../start.js" */

const MOST_SHOWN = 3; // older days' boards are in the calendar

/** @param {Page} page */
export function startWaiting({ game, session }) {
  let waits = false; // whether the game on the board would wait for another
  game.began.listen(() => {
    if (waits || session.waiting.length) game.settled().then(() => session.load().catch(() => {}));
  });
  game.changed.listen(() => (waits = game.live && !game.view?.ranked));
}

/**
 * A button for each, to go on with it.
 * @param {Page} page
 */
export function waitingGames(page) {
  const others = page.session.waiting.filter(
    ({ id, mode }) => id !== page.game.view?.id && mode !== "lesson", // the path has those
  );
  const shown = others.filter(({ day }, at) => !day || at < MOST_SHOWN);
  const cards = shown.map((each) =>
    card("play", t("Go on: {game}", { game: gameName(each) }), [duration(each.seconds)], () =>
      goOn(page, each.id).catch((error) => report(page, error)),
    ),
  );
  return cards.length > 0 && h("div", { class: "cards list" }, ...cards);
}

/**
 * @param {Page} page
 * @param {string} id
 */
async function goOn(page, id) {
  if (rankedInPlay(page)) {
    if (!(await agreesToGiveUp(page))) return;
    await page.game.resign();
  }
  await page.game.load(id);
  closeDialogs();
}
