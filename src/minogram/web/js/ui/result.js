/** The popup at the end of a game. It stands beside or under the board, which stays in view. */

import { stepLayer } from "../coach/layers.js";
import { button, byId, fill, h, icon, setVars, withWholeClues } from "../dom.js";
import { sleep, SLOW, utcOffset } from "../net/api.js";
import { date, duration, number, ordinal, t, tn, tp } from "../text/text.js";
import { claimLine, rankingName } from "./claims.js";
import { dealAgain } from "./dealing.js";
import { closeDialogs, openDialog } from "./dialog.js";
import { openScene, withModule } from "./lazy.js";
import { waitingGames } from "./waiting.js";

/** @import { Page } from "../start.js" */
/** @import { View } from "../state/view.js" */

const LOOK_MS = 600; // time to see the board
const STILL_MS = 900; // a player who has not tapped for this long has seen that the game is over
const MARGIN = 6; // pixels

/** @param {Page} page */
export function startResults(page) {
  const { game, session, stage, device } = page;
  // A game from another tab has taken the board, so the result on show is not its own.
  game.began.listen(() => !page.dealing && document.querySelector(".result") && closeDialogs());
  let played = ""; // the game that was last seen in play, and not just found finished
  game.changed.listen(() => game.live && (played = game.view?.id ?? ""));
  game.ended.listen(async (view) => {
    // A kiosk forgets at once, so that nobody can play on under this player's name.
    const forgets = session.kiosk && !view.lesson;
    if (forgets) device.forget(true);
    const tally = forgets && view.turn ? tallyOf(page, view) : undefined;
    const asked = Promise.race([tally?.catch(() => {}), sleep(5 * LOOK_MS)]);
    const news = (forgets ? asked.then(() => session.end()) : session.load()).catch(() => {});
    await Promise.all([sleep(view.resigned ? 0 : LOOK_MS), Promise.race([news, sleep(LOOK_MS)])]);
    if (game.view?.id !== view.id) return;
    // On any other screen the player has moved on already.
    const elsewhere = stage.scene !== page.playing || page.returning;
    const busy = elsewhere || page.dealing || document.querySelector(".modes, .menu");
    // An imported replay has ended before it began, and goes to its review.
    const mustSee = session.kiosk || (view.closed && view.id === played);
    if ((busy || view.mode === "replay") && !mustSee) return page.resultSeen.send(view.id);
    closeDialogs();
    await showResult(page, view, tally);
    if (view.id === played && !view.resigned && !view.lesson) waitForStillness();
  });
}

/**
 * @param {Page} page
 * @param {View} view
 * @param {Promise<any>} [tally] a kiosk asks for it before it forgets its player
 */
export async function showResult(page, view, tally) {
  const { session, stage } = page;
  const kiosk = session.kiosk && !view.lesson;
  /** @type {import("../dom.js").Child[]} */
  let ofLesson = [];
  if (view.lesson) await withModule(page, "path", (path) => (ofLesson = path.ending(page, view)));
  const won = view.status === "won";
  const ending = view.closed ? t("That ends any game still in play.") : view.commentary.note;
  const [cause, hardest] = [h("span", { "aria-live": "polite" }), h("p", { class: "faint" })];
  if (view.turn && !view.lesson)
    tellSteps(page, view, tally ?? tallyOf(page, view), cause, hardest).catch(() => {});
  const label = kiosk ? t("Next player") : view.day ? t("New game") : t("Play again");
  const again = button(label, () => dealAgain(page), { kind: "primary" });
  again.autofocus = true;
  /** @type {(label: string, picture: string, click: () => void) => HTMLElement | false} */
  const minor = (label, picture, click) =>
    !kiosk && button(label, click, { kind: "tool", picture });
  const watch = new ResizeObserver(() => makeRoom(sheet, stage.board.viewport.scroller));
  const closed = () => {
    watch.disconnect();
    deaf();
    byId("room").inert = false;
    setVars(byId("room"), { shrink: 1 });
    page.resultSeen.send(view.id);
  };
  const ofGame = () => [
    h(
      "div",
      { class: "outcome" },
      !won && h("p", {}, ending, " ", cause),
      (won || view.ranked) && leadOf(view),
      bestOf(view),
      hardest,
      !kiosk && streakOf(page, view),
      farewell(session.player?.first_name, won),
    ),
    standing(page, view),
    !kiosk && waitingGames(page),
    h(
      "div",
      { class: "onward" },
      minor(tp("a finished game", "Review"), "review", () => openScene(page, "review", view.id)),
      won &&
        minor(tp("a finished game", "Share"), "share", () =>
          withModule(page, "share", ({ share }) => share(page, view.id)),
        ),
      minor(tp("of a finished game", "More"), "more", () =>
        withModule(page, "details", (details) => details.open(page, view)),
      ),
      again,
    ),
  ];
  const close = openDialog(
    won ? t("You won") : view.closed ? t("The event has closed") : t("You lost"),
    {
      kind: `result${won ? " won" : ""}${kiosk ? " kiosk" : ""}`,
      docked: true,
      closed,
      fixed: !!kiosk,
    },
    ...(view.lesson ? ofLesson : ofGame()),
  );
  const sheet = /** @type {HTMLElement} */ (document.querySelector("dialog.result"));
  const deaf = page.languages.changed.listen(() => kiosk || close()); // its words are out of date
  byId("room").inert = !!kiosk; // its keys would ask for a game for a player who is forgotten
  for (const each of [sheet, byId("room")]) watch.observe(each);
}

/**
 * @param {Page} page
 * @param {View} view
 */
function tallyOf({ api }, { id }) {
  return api.get(`games/${id}/tally`, SLOW);
}

/**
 * Why the mine was there, with its clues lit, and the hardest step that the player made.
 * @param {Page} page
 * @param {View} view
 * @param {Promise<any>} tally
 * @param {HTMLElement} why
 * @param {HTMLElement} hardest
 */
async function tellSteps({ game, playing }, { id }, tally, why, hardest) {
  const { cause, hardest_text } = await tally;
  fill(hardest, hardest_text);
  if (!cause || game.view?.id !== id) return;
  fill(why, ...withWholeClues(cause.text));
  playing.setLayer("cause", stepLayer(cause));
}

/**
 * Where a screen is too small for both, the finished board is drawn smaller.
 * @param {HTMLElement} sheet
 * @param {HTMLElement} board
 */
function makeRoom(sheet, board) {
  const stage = /** @type {Element} */ (byId("room").parentElement).getBoundingClientRect();
  const { top, left, right } = sheet.getBoundingClientRect();
  const free =
    left < stage.left + stage.width / 2 && right > stage.left + stage.width / 2
      ? (top - stage.top - MARGIN) / (board.offsetTop + board.offsetHeight)
      : (Math.max(left - stage.left, stage.right - right) - MARGIN) /
        (board.offsetLeft + board.offsetWidth);
  setVars(byId("room"), { shrink: Math.min(1, free) });
}

/** The result comes up where Dig was, so it takes no press until the player has stopped playing. */
function waitForStillness() {
  const sheet = /** @type {HTMLElement} */ (document.querySelector("dialog.result"));
  const still = new AbortController();
  let timer = 0;
  const arm = () => {
    still.abort();
    sheet.classList.remove("early");
    if (document.activeElement?.matches(".result h2"))
      /** @type {HTMLElement} */ (sheet.querySelector("[autofocus]")).focus();
  };
  const wait = () => {
    clearTimeout(timer);
    timer = setTimeout(arm, STILL_MS);
  };
  for (const type of ["pointerdown", "pointerup", "keydown"])
    addEventListener(type, wait, { capture: true, signal: still.signal });
  sheet.classList.add("early");
  sheet.querySelector("h2")?.focus();
  wait();
}

/**
 * @param {string | undefined} name
 * @param {boolean} won
 */
function farewell(name, won) {
  if (!name) return null;
  const words = won
    ? t("Well played, {name}.", { name })
    : t("Thanks for playing, {name}.", { name });
  return h("p", { class: "faint" }, words);
}

/**
 * A win's time, which in a ranked game follows the score.
 * @param {View} view
 */
function leadOf({ score, ranked, status, seconds, rules, slips }) {
  /** @type {(kind: string, name: string, value: string) => HTMLElement} */
  const figure = (kind, name, value) =>
    h("span", { class: kind }, h("small", {}, name), " ", h("b", {}, value), " ");
  return h(
    "p",
    { class: "lead" },
    ranked && figure("score", t("Score"), number(score ?? 0)),
    status === "won" && figure("time", tp("how long a game took", "Time"), duration(seconds, true)),
    rules.strict && figure("slips", t("Slips"), number(slips)),
  );
}

/** @param {View} view */
function bestOf({ result }) {
  if (!result?.best) return result?.why_no_best && h("p", { class: "faint" }, result.why_no_best);
  const { by } = result.best;
  const words = by
    ? t("A new best, by {seconds} s!", { seconds: number(by, by < 0.01 ? 3 : by < 10 ? 2 : 1) })
    : t("Your first win here, and a time to beat!");
  return h("p", { class: "best" }, words);
}

/**
 * A daily board's star, and the streak of days once it comes.
 * @param {Page} page
 * @param {View} view
 */
function streakOf({ api }, { day, result }) {
  if (!day) return null;
  const words = h("span", { class: "best" });
  const show = (/** @type {{streak: number}} */ { streak }) =>
    fill(words, tn("Daily streak: {count} day.", "Daily streak: {count} days.", streak));
  api.get(`calendar?utc_offset=${utcOffset()}`).then(show, () => {});
  const which = h("small", {}, t("Daily board, {date}", { date: date(day) }));
  return h("p", { class: "streak" }, result?.star && icon("star"), words, " ", which);
}

/**
 * The player's place and attempts, and the claim code of the game that holds that place.
 * Anyone can type an email, so nothing here may tell of its games in other sessions.
 * @param {Page} page
 * @param {View} view
 */
export function standing(page, { rank, attempts_left: left, claim, best_claim, preset, rules }) {
  const { event, kiosk } = page.session;
  const whose = claim === best_claim ? t("Claim code") : t("Claim code of your best game");
  const place = rank && { place: ordinal(rank.place), total: rank.of };
  const ranking = rankingName(preset, rules.fair);
  const showTop = () => withModule(page, "top", (top) => top.open(page, preset, rules.fair));
  const facts = [
    place && h("b", {}, placeWords(place, !!kiosk)),
    place &&
      h("span", {}, kiosk ? ranking : t("{ranking}, by your best on this device", { ranking })),
    left === 0 && h("span", {}, t("No attempts left")),
    !!left && h("span", {}, tn("One attempt left", "{count} attempts left", left)),
  ];
  const bestCounts = t(
    "Only your best game counts. To claim a prize, show the code of your highest score.",
  );
  const lines = [
    facts.some(Boolean) && h("p", { class: "facts" }, facts[0], " ", ...facts.slice(1)),
    !!rank && event.top && !kiosk && button(t("Top 8"), showTop, { kind: "small" }),
    best_claim && claimLine(kiosk ? t("Photograph this code with its score") : whose, best_claim),
    best_claim && kiosk && h("small", {}, bestCounts),
  ];
  return lines.some(Boolean) && h("div", { class: "standing" }, ...lines);
}

/**
 * A kiosk knows only the one game, and its player may have a better.
 * @param {{place: string, total: number}} place
 * @param {boolean} kiosk
 */
function placeWords(place, kiosk) {
  return kiosk
    ? tp("place is a bare number", "This game’s place: {place} of {total}", place)
    : tp("place is a bare number", "Your place: {place} of {total}", place);
}
