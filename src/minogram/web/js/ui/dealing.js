/** Asking for a deal, without ever ending a game that the player did not mean to end. */

import { button, h } from "../dom.js";
import { Refusal } from "../net/api.js";
import { t } from "../text/text.js";
import { ask, closeDialogs, confirm, dialogsChanged, openDialog } from "./dialog.js";
import { report } from "./trouble.js";

/** @import { Page } from "../start.js" */
/** @import { View } from "../state/view.js" */

const SLOW_MS = 1000;

/**
 * Deal, and clear the way to the board. A refusal is thrown, and leaves all as it was.
 * @param {Page} page
 * @param {object} wanted
 */
export async function deal(page, wanted) {
  const { game, stage } = page;
  if (page.dealing) return;
  if (isInPlay(game, wanted)) {
    closeDialogs();
    return page.playing.resume();
  }
  page.dealing = true;
  try {
    if (game.begun && spendsAttempt(page) && !(await agreesToGiveUp(page))) return;
    if (!(await dealOverOthers(page, wanted))) return;
  } finally {
    page.dealing = false;
  }
  closeDialogs();
  stage.board.focus(game.view?.start);
}

/**
 * Deal for a button.
 * @param {Page} page
 * @param {object} wanted
 */
export function dealOrReport(page, wanted) {
  return deal(page, wanted).catch((error) => report(page, error));
}

/**
 * Deal from a screen that does not say that a game is in play.
 * @param {Page} page
 * @param {object} wanted
 */
export async function dealAfterAsking(page, wanted) {
  const asks = spendsAttempt(page) !== page.game.begun; // with both, `deal` itself asks
  if (!asks || isInPlay(page.game, wanted) || (await agreesToGiveUp(page)))
    await dealOrReport(page, wanted);
}

/**
 * Another game by the same rules. A board that was shared, imported or a day's has no second.
 * @param {Page} page
 */
export async function dealAgain(page) {
  const { game, session } = page;
  if (session.kiosk && !game.live) return location.reload();
  if (!game.view) return;
  const { mode, preset, rules, grade, ranked } = game.view;
  if (!["preset", "custom", "graded"].includes(mode)) return page.choiceWanted.send();
  const fair = preset && rules.fair !== session.presets[preset].fair ? rules.fair : undefined;
  const size = preset ? { preset, fair } : { rules };
  const wanted = { ...size, grade: mode === "graded" ? grade : undefined };
  return (ranked ? dealAfterAsking : dealOrReport)(page, wanted);
}

/**
 * Show the session's latest game as it now stands, whichever tab has played it.
 * @param {Page} page
 */
export async function catchUp({ session, game }) {
  await game.settled();
  await session.load();
  if (session.game) await game.load(session.game);
}

/** @param {Page} page */
export function leadingPreset({ session }) {
  const phone = matchMedia("(pointer: coarse) and ((width < 600px) or (height < 600px))").matches;
  return session.event.offered?.[0] ?? (session.offline && phone ? "mini" : "minogram");
}

/**
 * What a new deal would cost, if there is a game in play.
 * @param {Page} page
 */
export function costOfDeal(page) {
  return spendsAttempt(page)
    ? t("A new deal ends this ranked game as a loss, and its attempt stays spent.")
    : page.game.live && t("This gives up the game in play.");
}

/**
 * The same, as a line for a screen that deals.
 * @param {Page} page
 */
export function costNotice(page) {
  const cost = costOfDeal(page);
  return cost && h("p", { class: spendsAttempt(page) ? "warning" : "faint" }, cost);
}

/** @param {Page} page */
export function spendsAttempt({ game, session }) {
  return game.live && !!game.view?.ranked && session.event.attempts !== null;
}

/**
 * Only a day's first deal counts for the streak, so asking for it again leads back to it.
 * @param {import("../state/game.js").Game} game
 * @param {{daily?: boolean, day?: string}} wanted
 */
function isInPlay({ live, view }, { daily, day = new Date().toISOString().slice(0, 10) }) {
  return live && !!daily && view?.day === day;
}

/** @param {Page} page */
function agreesToGiveUp(page) {
  return confirm(t("Give up this game?"), [costOfDeal(page)], t("Give up"));
}

/**
 * Another tab may have dealt since. Says whether a new game is on the board.
 * @param {Page} page
 * @param {object} wanted
 * @returns {Promise<boolean>}
 */
async function dealOverOthers(page, wanted) {
  try {
    return await dealUnlessCancelled(page, wanted);
  } catch (error) {
    if (!(error instanceof Refusal && error.code === "other_game")) throw error;
    /** @type {View} */
    const other = error.view;
    const answer =
      other.ranked || other.turn
        ? await ask(
            t("Another game is in play"),
            [t("It was dealt in another tab. A new deal would end it as a loss.")],
            [t("Give it up"), t("Go to that game")],
          )
        : 0;
    if (answer === 0) return dealOverOthers(page, { ...wanted, replaces: other.id });
    if (answer === 1) await page.game.load(other.id);
    return answer === 1;
  }
}

/**
 * Closing the popup that asked for the deal calls it off, and a slow deal gets a popup of its own.
 * @param {Page} page
 * @param {object} wanted
 */
async function dealUnlessCancelled(page, wanted) {
  const stop = new AbortController();
  let close = () => {};
  const timer = setTimeout(() => {
    const cancel = button(t("Cancel"), () => close());
    close = openDialog(t("Dealing…"), { kind: "question", firm: true }, cancel);
  }, SLOW_MS);
  const cancelled = new Promise((done) => stop.signal.addEventListener("abort", () => done(false)));
  const deaf = dialogsChanged.listen((how) => how === "closed" && stop.abort());
  try {
    return await Promise.race([page.game.deal(wanted, stop.signal).then(() => true), cancelled]);
  } finally {
    deaf();
    clearTimeout(timer);
    close();
    // A try may have arrived, although its answer did not.
    if (stop.signal.aborted) catchUp(page).catch((error) => report(page, error));
  }
}
