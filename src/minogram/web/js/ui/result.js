/** The popup at the end of a game. */

import { button, fill, h, icon } from "../dom.js";
import { sleep, SLOW, utcOffset } from "../net/api.js";
import { date, duration, number, ordinal, percent, t, tn, tp } from "../text/text.js";
import { dealAfterAsking, dealAgain } from "./dealing.js";
import { closeDialogs, openDialog } from "./dialog.js";
import { openScene, withModule } from "./lazy.js";
import { waitingGames } from "./waiting.js";

/** @import { Page } from "../start.js" */
/** @import { View } from "../state/view.js" */

const LOOK_MS = 600; // time to see the board, and for a hasty tap to land on it and not on a button
const NONE = "–";

/** @param {Page} page */
export function startResults(page) {
  const { game, session, stage, device } = page;
  // A game from another tab has taken the board, so the result on show is not its own.
  game.began.listen(() => !page.dealing && document.querySelector(".result") && closeDialogs());
  game.ended.listen(async (view) => {
    // A kiosk forgets at once, so that nobody can play on under this player's name.
    if (session.kiosk) device.forget(true);
    const news = (session.kiosk ? session.end() : session.load()).catch(() => {});
    await Promise.all([sleep(view.resigned ? 0 : LOOK_MS), Promise.race([news, sleep(LOOK_MS)])]);
    if (game.view?.id !== view.id) return;
    // On any other screen the player has moved on already.
    const busy =
      stage.scene !== page.playing || page.dealing || document.querySelector(".modes, .menu");
    // An imported replay has ended before it began, and goes to its review.
    if ((busy || view.mode === "replay") && !session.kiosk) return page.resultSeen.send(view.id);
    closeDialogs();
    showResult(page, view);
  });
}

/**
 * @param {Page} page
 * @param {View} view
 */
export function showResult(page, view) {
  const { session } = page;
  const { kiosk, event } = session;
  const won = view.status === "won";
  const ending =
    view.resigned && !event.open
      ? t("The event has closed. That ends any game still in play.")
      : view.commentary.note;
  const label = kiosk ? t("Next player") : t("Play again");
  const again = button(label, () => dealAgain(page), { kind: "primary" });
  again.autofocus = true;
  openDialog(
    won ? t("You won!") : t("You lost"),
    {
      kind: won ? "result won" : "result",
      info: true,
      firm: true,
      closed: () => page.resultSeen.send(view.id),
      fixed: !!kiosk,
    },
    h(
      "div",
      { class: "stack" },
      h("p", {}, ending, " ", farewell(session.player?.first_name, won)),
      scoreOf(page, view),
      bestOf(view),
      !kiosk && streakOf(page, view),
      figuresOf(view),
      !kiosk && tallyOf(page, view),
    ),
    h(
      "div",
      { class: "stack" },
      standing(page, view),
      !kiosk && waitingGames(page),
      again,
      !kiosk && !won && event.practice && secondTry(page, view),
      !kiosk && afterwards(page, view.id),
    ),
  );
}

/** @param {[name: string, value: string][]} pairs */
export function figures(pairs) {
  return h(
    "dl",
    { class: "figures" },
    ...pairs.map(([name, value]) => h("div", {}, h("dt", {}, name), h("dd", {}, value))),
  );
}

/** @param {View} view */
export function figuresOf({ seconds, three_bv, result }) {
  const [pace, efficiency] = [result?.three_bv_per_second, result?.efficiency];
  return figures([
    [tp("how long a game took", "Time"), duration(seconds, true)],
    pace ? [t("3BV/s"), number(pace, 2)] : [t("3BV"), number(three_bv ?? 0)],
    [t("Clicks"), result ? number(result.clicks) : NONE],
    [t("Efficiency"), efficiency ? percent(efficiency) : NONE],
  ]);
}

/**
 * Review, share and download, for any finished game.
 * @param {Page} page
 * @param {string} id
 */
export function afterwards(page, id) {
  /** @param {"share" | "download"} task */
  const does = (task) => () => withModule(page, "share", (module) => module[task](page, id));
  return h(
    "div",
    { class: "actions minor" },
    button(tp("a finished game", "Review"), () => openScene(page, "review", id), {
      picture: "review",
    }),
    button(tp("a finished game", "Share"), does("share"), { picture: "share" }),
    button(tp("download its file", "Replay"), does("download"), { picture: "save" }),
  );
}

/**
 * @param {Page} page
 * @param {View} view
 */
export function secondTry(page, { id, result }) {
  const turn = result?.take_back;
  return h(
    "div",
    { class: "actions minor" },
    !!turn &&
      button(t("Take back the move"), () => dealAfterAsking(page, { again: id, turn }), {
        picture: "undo",
      }),
    button(t("Retry this deal"), () => dealAfterAsking(page, { again: id }), { picture: "retry" }),
  );
}

/**
 * @param {string | undefined} name
 * @param {boolean} won
 */
function farewell(name, won) {
  if (!name) return null;
  return won ? t("Well played, {name}.", { name }) : t("Thanks for playing, {name}.", { name });
}

/**
 * @param {Page} page
 * @param {View} view
 */
function scoreOf({ session }, { score, ranked, status, resigned, day }) {
  const label = ranked || session.event.casual ? t("Score") : t("Score (unranked)");
  const emblem = icon(status === "won" ? "cup" : resigned ? "resign" : "mine");
  const daily = day && h("small", {}, t("Daily board, {date}", { date: date(day) }));
  return h(
    "div",
    { class: "score" },
    h("div", { class: "emblem" }, emblem),
    h("p", {}, h("small", {}, label), " ", h("b", {}, number(score ?? 0)), daily),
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
  const words = h("span");
  const show = (/** @type {{streak: number}} */ { streak }) =>
    fill(words, tn("Daily streak: {count} day.", "Daily streak: {count} days.", streak));
  api.get(`calendar?utc_offset=${utcOffset()}`).then(show, () => {});
  return h("p", { class: "best streak" }, result?.star && icon("star"), words);
}

/**
 * The review in one line. Its place is kept, so that no button moves when it comes.
 * @param {Page} page
 * @param {View} view
 */
function tallyOf({ api }, { id, turn }) {
  if (!turn) return null;
  const line = h("p", { class: "faint tally-line" });
  const show = (/** @type {{text: string}} */ { text }) => fill(line, text);
  api.get(`games/${id}/tally`, SLOW).then(show, () => {});
  return line;
}

/**
 * The player's place and attempts, and the claim code of the game that holds that place.
 * @param {Page} page
 * @param {View} view
 */
export function standing(page, { rank, attempts_left: left, claim, best_claim, preset, rules }) {
  const { event, kiosk } = page.session;
  const whose = claim === best_claim ? t("Claim code") : t("Claim code of your best game");
  const place = rank && { place: ordinal(rank.place), total: rank.of };
  const showTop = () => withModule(page, "top", (top) => top.open(page, preset, rules.fair));
  const facts = [
    place && h("b", {}, tp("place is a bare number", "Your place: {place} of {total}", place)),
    left === 0 && h("span", {}, t("No attempts left")),
    !!left && h("span", {}, tn("One attempt left", "{count} attempts left", left)),
  ];
  const lines = [
    facts.some(Boolean) && h("p", { class: "facts" }, facts[0], " ", ...facts.slice(1)),
    !!rank && event.top && !kiosk && button(t("Top 8"), showTop, { kind: "small" }),
    best_claim &&
      h(
        "p",
        { class: "claim" },
        h("small", {}, kiosk ? t("Photograph this code to claim a prize") : whose),
        " ",
        h("code", { dir: "ltr" }, best_claim),
      ),
  ];
  return lines.some(Boolean) && h("div", { class: "standing" }, ...lines);
}
