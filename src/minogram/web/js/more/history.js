/** This browser's player's bests, streaks and past games. */

import { button, fill, h, icon, oneAtATime, setVars } from "../dom.js";
import { gameName, presetName } from "../text/names.js";
import { date, duration, number, percent, t, tn, tp } from "../text/text.js";
import { earlierClaims } from "../ui/claims.js";
import { openDialog, unlessMovedOn } from "../ui/dialog.js";
import { standing } from "../ui/result.js";
import { report } from "../ui/trouble.js";
import { figures, open as openDetails } from "./details.js";
import { keeping } from "./history-file.js";

/** @import { Page } from "../start.js" */
/** @typedef {{played: number, won: number, streak: number, best_streak: number}} Counts */
/** @typedef {Counts & {preset: string, fair: boolean, seconds: number | null, three_bv_per_second: number | null, times: number[]}} Best */
/** @typedef {{id: string, mode: string, preset: string | null, day: string | null, rules: {rows: number, cols: number, strict?: boolean}, slips: number, won: boolean, helped: boolean, seconds: number, score: number, finished_at: string}} Played */
/** @typedef {Counts & {bests: Best[], games: Played[], more: boolean}} History */

const NONE = "–";

/** @param {Page} page */
export async function open(page) {
  const body = h("div", { class: "stack" });
  const draw = async () => fill(body, ...sections(page, await page.api.get("history")));
  await unlessMovedOn(draw());
  openDialog(
    t("History"),
    { kind: "wide" },
    earlierClaims(page),
    body,
    page.session.event.casual && keeping(page, draw),
  );
}

/**
 * @param {Page} page
 * @param {History} history
 */
function sections(page, history) {
  const { played, won, streak, best_streak, bests, games } = history;
  const totals = figures([
    [tp("how many games", "Played"), number(played)],
    [tp("how many games", "Won"), number(won)],
    [t("Wins in a row"), number(streak)],
    [t("Most in a row"), number(best_streak)],
  ]);
  if (!games.length)
    return [totals, h("p", {}, t("Finished games in which you made a move will be listed here."))];
  const terms = t(
    "3BV is the fewest digs that clear a board. 3BV/s is that for each second, and efficiency is that for each click.",
  );
  return [
    totals,
    bests.length > 0 && h("h3", {}, t("Bests")),
    bests.length > 0 && h("div", { class: "bests" }, ...bests.map(bestCard)),
    h("p", { class: "faint" }, terms),
    h("h3", {}, t("Recent games")),
    ...gameList(page, history),
  ];
}

/** @param {Best} best */
function bestCard(best) {
  const { preset, fair, played, won, seconds, three_bv_per_second: pace, times } = best;
  const wins = tp("games won", "{won} of {played}", { won, played });
  return h(
    "section",
    {},
    h("h4", {}, presetName(preset), " ", h("small", {}, fair ? t("Fair deal") : t("Random deal"))),
    figures([
      [t("Best time"), seconds === null ? NONE : duration(seconds, true)],
      [t("3BV/s"), pace === null ? NONE : number(pace, 2)],
      [wins, percent(won / played)],
      [t("Streak (best {best})", { best: best.best_streak }), number(best.streak)],
    ]),
    times.length > 1 && chart(times),
  );
}

/**
 * A bar for each of the latest wins, from zero, with the fastest marked.
 * @param {number[]} times
 */
function chart(times) {
  const [least, most] = [Math.min(...times), Math.max(...times)];
  const bars = times.map((time) =>
    setVars(h("span", { class: time === least && "least", title: duration(time, true) }), {
      share: time / (most || 1),
    }),
  );
  const caption = tn(
    "Your latest win took {fastest}.",
    "Your latest {count} wins took from {fastest} to {slowest}.",
    times.length,
    { fastest: duration(least, true), slowest: duration(most, true) },
  );
  return h(
    "figure",
    { class: "chart" },
    h("div", { "aria-hidden": "true" }, ...bars),
    h("figcaption", { class: "faint" }, caption),
  );
}

/**
 * @param {Page} page
 * @param {History} first
 */
function gameList(page, first) {
  const list = h("ul", { class: "games" });
  let last = "";
  /** @param {History} history */
  const add = ({ games, more }) => {
    list.append(...games.map((played) => h("li", {}, gameRow(page, played))));
    last = games.at(-1)?.id ?? last;
    older.hidden = !more;
  };
  const fetchOlder = () =>
    page.api.get(`history?before=${last}`).then(add, (error) => report(page, error));
  const older = button(t("Older games"), oneAtATime(fetchOlder));
  add(first);
  return [list, older];
}

/**
 * @param {Page} page
 * @param {Played} played
 */
function gameRow(page, played) {
  const { id, won, helped, seconds, score, finished_at, preset, rules } = played;
  const size =
    !preset && tp("a board's size", "{rows} × {cols}", { rows: rules.rows, cols: rules.cols });
  const outcome = won
    ? helped
      ? t("Won with help")
      : tp("a game was", "Won")
    : tp("a game was", "Lost");
  const when = t("{date}: {outcome}", { date: date(finished_at), outcome });
  const points = rules.strict
    ? tn("{count} slip", "{count} slips", played.slips)
    : tn("{count} point", "{count} points", Math.round(score));
  const click = () => showGame(page, id, when).catch((error) => report(page, error));
  return h(
    "button",
    { type: "button", class: won && "won", click },
    icon(won ? "cup" : "mine"),
    h("span", {}, h("bdi", {}, gameName(played)), size && ` · ${size}`, " ", h("small", {}, when)),
    " ",
    h("span", {}, duration(seconds, true), " ", h("small", {}, points)),
  );
}

/**
 * @param {Page} page
 * @param {string} id
 * @param {string} when
 */
async function showGame(page, id, when) {
  /** @type {import("../state/view.js").View} */
  const view = await unlessMovedOn(page.api.get(`games/${id}`));
  openDetails(page, view, h("p", {}, when), standing(page, view));
}
