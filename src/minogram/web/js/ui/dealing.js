/** Asking for a deal, without ever ending a game that the player did not mean to end. */

import { button, h } from "../dom.js";
import { Refusal } from "../net/api.js";
import { gameName } from "../text/names.js";
import { t } from "../text/text.js";
import { ask, closeDialogs, confirm, dialogsChanged, openDialog } from "./dialog.js";
import { askNewQuestions } from "./join.js";
import { report } from "./trouble.js";

/** @import { Page } from "../start.js" */
/** @import { View } from "../state/view.js" */

const SLOW_MS = 1000;
const QUESTION_ID = /^[0-9a-f]{24}$/;

/**
 * Deal, and clear the way to the board. Says whether it did. A refusal is thrown.
 * @param {Page} page
 * @param {object} wanted
 */
export async function deal(page, wanted) {
  const { game, stage } = page;
  if (page.dealing) return;
  page.dealing = true;
  try {
    if (game.begun && spendsAttempt(page) && !(await agreesToGiveUp(page))) return;
    const isFree = !game.view?.day && !game.view?.lesson;
    const spare = game.live && !game.begun && isFree && !("daily" in wanted);
    const replaces = rankedInPlay(page) || spare ? game.view?.id : "";
    if (!(await dealOverOthers(page, { ...wanted, replaces }))) return;
  } finally {
    page.dealing = false;
  }
  closeDialogs();
  if (stage.scene !== page.playing) page.playing.resume();
  stage.board.focus(game.view?.start);
  return true;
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
 * Deal from a screen that does not say that a ranked game is in play.
 * @param {Page} page
 * @param {object} wanted
 */
export async function dealAfterAsking(page, wanted) {
  // With both, `deal` itself asks.
  const asks = rankedInPlay(page) && spendsAttempt(page) !== page.game.begun;
  if (!asks || (await agreesToGiveUp(page))) await dealOrReport(page, wanted);
}

/**
 * Another game by the same rules. A board that was shared, imported or a day's has no second.
 * @param {Page} page
 */
export async function dealAgain(page) {
  const { game, session } = page;
  if (game.view?.lesson) return dealOrReport(page, game.view.lesson.next ?? {});
  if (session.kiosk && !game.live) return location.reload();
  if (!game.view) return;
  const { mode, preset, rules, grade } = game.view;
  if (!["preset", "custom", "graded", "strict"].includes(mode)) return page.choiceWanted.send();
  const fair = preset && rules.fair !== session.presets[preset].fair ? rules.fair : undefined;
  const size = preset ? { preset, fair } : { rules };
  const wanted = { ...size, grade: mode === "graded" ? grade : undefined, strict: rules.strict };
  return dealAfterAsking(page, wanted);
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
 * What a new deal would cost, if a ranked game is in play. Any other is asked about as it is met.
 * @param {Page} page
 */
export function costOfDeal(page) {
  return spendsAttempt(page)
    ? t("A new deal ends this ranked game as a loss, and its attempt stays spent.")
    : rankedInPlay(page) && t("This gives up the game in play.");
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
export function spendsAttempt(page) {
  return rankedInPlay(page) && page.session.event.attempts !== null;
}

/** @param {Page} page */
export function rankedInPlay({ game }) {
  return game.live && !!game.view?.ranked;
}

/** @param {Page} page */
export function agreesToGiveUp(page) {
  const cost = costOfDeal(page) || t("This gives up the game in play.");
  return confirm(t("Give up this game?"), [cost], t("Give up"));
}

/**
 * The engine names the game that a deal would end. Says whether a new game is on the board.
 * @param {Page} page
 * @param {object} wanted
 * @returns {Promise<boolean>}
 */
async function dealOverOthers(page, wanted) {
  try {
    return await dealUnlessCancelled(page, wanted);
  } catch (error) {
    if (error instanceof Refusal && Object.keys(error.fields).some((id) => QUESTION_ID.test(id)))
      return (await askNewQuestions(page, error)) && dealOverOthers(page, wanted);
    if (!(error instanceof Refusal && error.code === "other_game")) throw error;
    /** @type {View} */
    const other = error.view;
    if (other.ranked && "lesson" in wanted) return page.game.load(other.id).then(() => true);
    const answer = other.ranked || (other.begun && !other.lesson) ? await askAbout(page, other) : 0;
    if (answer === 0) return dealOverOthers(page, { ...wanted, replaces: other.id });
    if (answer === 1) await page.game.load(other.id);
    return answer === 1;
  }
}

/**
 * Gives 0 to give that game up, 1 to go to it, or -1.
 * @param {Page} page
 * @param {View} other
 */
async function askAbout(page, other) {
  if (other.id === page.game.view?.id) return (await agreesToGiveUp(page)) ? 0 : -1;
  const cost = other.ranked
    ? t("It was dealt in another tab. A new deal would end it as a loss.")
    : t("This game is waiting: {game}. A new deal would end it as a loss.", {
        game: gameName(other),
      });
  return ask(t("Another game is in play"), [cost], [t("Give it up"), t("Go to that game")]);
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
