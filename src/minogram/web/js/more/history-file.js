/** Saving the history to a file, and adding one from another device to the offline game's. */

import { button, fill, h, oneAtATime } from "../dom.js";
import { Refusal, SLOW } from "../net/api.js";
import { t, tn } from "../text/text.js";
import { messageOf } from "../ui/forms.js";
import { fileButton, saveJson } from "./files.js";

/** @import { Page } from "../start.js" */

const MOST_BYTES = 200_000_000;
const GAMES_A_PART = 500;
const KINDS = ["reveal", "chord", "flag", "unflag", "slip"];
const LONGEST_SECONDS = 1e9;

/**
 * @param {Page} page
 * @param {() => Promise<unknown>} redraw
 */
export function keeping({ api, session }, redraw) {
  const about = session.offline
    ? t("Your games are kept in this browser only. A file carries them to another device.")
    : t("A file carries your games to the offline game, on any device.");
  const outcome = h("p", { role: "status", class: "faint" }, about);
  const fail = (/** @type {unknown} */ error) => fill(outcome, h("b", {}, messageOf(error)));
  const save = async () => saveJson("minogram-history.json", await api.get("history/file", SLOW));
  /** @param {File} file */
  const load = async (file) => {
    const bar = h("progress", { value: 0, "aria-label": t("Loading your games…") });
    fill(outcome, t("Loading your games…"), bar);
    const { added, known } = await send(api, file, (share) => (bar.value = share));
    await redraw();
    fill(
      outcome,
      tn("One game was added.", "{count} games were added.", added),
      " ",
      known > 0 && tn("One was here already.", "{count} were here already.", known),
    );
  };
  const saving = oneAtATime(() => save().catch(fail));
  const loading = oneAtATime((/** @type {File} */ file) => load(file).catch(fail));
  return h(
    "div",
    { class: "foot" },
    outcome,
    h(
      "div",
      { class: "actions minor" },
      button(t("Save to a file"), saving),
      session.offline && fileButton(t("Load a file…"), loading),
    ),
  );
}

/**
 * The engine checks every record before it stores any. The moves pass through it as text.
 * @param {Page["api"]} api
 * @param {File} file
 * @param {(share: number) => void} progress
 */
async function send(api, file, progress) {
  if (file.size > MOST_BYTES) throw new Refusal({ code: "too_large" });
  const { version, games } = (await historyIn(file)) ?? {};
  if (!Number.isSafeInteger(version) || version < 1 || !Array.isArray(games))
    throw refusal(t("This is not a history file that Minogram saved, or it is cut short."));
  await api.post("history/file", { version, first: 0, records: [] });
  const steps = games.map(oneStep);
  const counts = { added: 0, known: 0 };
  for (const pass of [0, 1])
    for (let first = 0; first < games.length; first += GAMES_A_PART) {
      const part = (/** @type {any[]} */ all) => all.slice(first, first + GAMES_A_PART);
      const records = part(games).map((game) => game.record);
      const body = { version, first, records, steps: pass ? part(steps) : null };
      const { added = 0, known = 0 } = await api.post("history/file", body, SLOW);
      counts.added += added;
      counts.known += known;
      progress((pass + first / games.length) / 2);
    }
  return counts;
}

/**
 * What a history file holds, or null for any other file.
 * @param {Blob} file
 * @returns {Promise<any>}
 */
async function historyIn(file) {
  const reader = new FileReader(); // unlike `text()`, it follows a byte order mark
  const read = new Promise((done) => (reader.onloadend = done));
  reader.readAsText(file);
  await read;
  try {
    const data = JSON.parse(String(reader.result));
    return data.format === "minogram-history" ? data : null;
  } catch {
    return null;
  }
}

/**
 * All of a game's deals and moves, as JSON. Whether they follow the rules is seen as it is opened.
 * @param {any} game
 * @param {number} at
 */
function oneStep(game, at) {
  const steps = Array.isArray(game?.steps) ? game.steps : [];
  const [deals, moves] = ["deals", "moves"].map((key) =>
    steps.flatMap((/** @type {any} */ step) => step?.[key]),
  );
  const isMove = (/** @type {any} */ move) =>
    KINDS.includes(move?.[0]) && move[3] >= 0 && move[3] <= LONGEST_SECONDS;
  const hasGame = deals.length || game?.record?.mode === "practice";
  if (!hasGame || moves.length !== game.record?.turn || !moves.every(isMove))
    throw refusal(
      t("Game {number} in this file is damaged, so none was added.", { number: at + 1 }),
    );
  game.steps = null; // a long history's take most of the memory
  return JSON.stringify({ deals, moves });
}

/** @param {string} message */
function refusal(message) {
  return new Refusal({ code: "invalid", message });
}
