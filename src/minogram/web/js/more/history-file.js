/** Saving the history to a file, and adding one from another device to the offline game's. */

import { button, fill, h, oneAtATime } from "../dom.js";
import { Refusal, SLOW } from "../net/api.js";
import { t, tn } from "../text/text.js";
import { messageOf } from "../ui/forms.js";
import { fileButton, saveJson } from "./files.js";

/** @import { Page } from "../start.js" */

const MOST_BYTES = 200_000_000;
const GAMES_A_PART = 200;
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
  const { version, games } = await historyIn(file);
  await api.post("history/file", { version, first: 0, records: [] });
  const damaged = games.findIndex(({ step }) => !step);
  if (damaged >= 0)
    throw refusal(
      t("Game {number} in this file is damaged, so none was added.", { number: damaged + 1 }),
    );
  const counts = { added: 0, known: 0 };
  for (const pass of [0, 1])
    for (let first = 0; first < games.length; first += GAMES_A_PART) {
      const part = games.slice(first, first + GAMES_A_PART);
      const [records, steps] = [part.map(({ record }) => record), part.map(({ step }) => step)];
      const body = { version, first, records, steps: pass ? steps : null };
      const { added = 0, known = 0 } = await api.post("history/file", body, SLOW);
      counts.added += added;
      counts.known += known;
      progress((pass + first / games.length) / 2);
    }
  return counts;
}

/**
 * Each game is parsed alone, since all their moves at once would take a phone's memory.
 * @param {Blob} file
 */
async function historyIn(file) {
  const reader = new FileReader(); // unlike `text()`, it follows a byte order mark
  const read = new Promise((done) => (reader.onloadend = done));
  reader.readAsText(file);
  await read;
  const [head, ...pieces] = String(reader.result).split(/(?=\{\s*"record"\s*:)/);
  try {
    const { format, version, games } = JSON.parse(head + (pieces.pop() ?? ""));
    const earlier = pieces.map((text) => packed(JSON.parse(text.trimEnd().slice(0, -1))));
    if (format === "minogram-history" && Number.isSafeInteger(version) && version > 0)
      return { version, games: earlier.concat(games.map(packed)) };
  } catch {
    // as for any other file
  }
  throw refusal(t("This is not a history file that Minogram saved, or it is cut short."));
}

/**
 * All of a game's deals and moves become one step, in JSON, or none if they are damaged.
 * Whether they follow the rules is seen as it is opened.
 * @param {any} game
 */
function packed(game) {
  const steps = Array.isArray(game?.steps) ? game.steps : [];
  const [deals, moves] = ["deals", "moves"].map((key) =>
    steps.flatMap((/** @type {any} */ step) => step?.[key]),
  );
  const isMove = (/** @type {any} */ move) =>
    KINDS.includes(move?.[0]) && move[3] >= 0 && move[3] <= LONGEST_SECONDS;
  const hasGame = deals.length || game?.record?.mode === "practice";
  const isWhole = hasGame && moves.length === game.record?.turn && moves.every(isMove);
  return { record: game?.record, step: isWhole && JSON.stringify({ deals, moves }) };
}

/** @param {string} message */
function refusal(message) {
  return new Refusal({ code: "invalid", message });
}
