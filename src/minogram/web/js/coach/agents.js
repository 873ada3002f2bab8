/** An agent's move, and autoplay. */

import { button, byId, fill, h, icon, oneAtATime } from "../dom.js";
import { sleep } from "../net/api.js";
import { t, tp } from "../text/text.js";
import { openDialog, unlessMovedOn } from "../ui/dialog.js";
import { choices, entry, form } from "../ui/forms.js";
import { note } from "../ui/note.js";
import { report } from "../ui/trouble.js";

/** @type {Record<string, number>} milliseconds between moves */
const SPEEDS = { slow: 1500, steady: 500, fast: 120, instant: 0 };

export class Agents {
  /** @type {{agent?: string, speed: string}} */
  #chosen = { speed: "steady" };
  /** @type {object | null} stands for the run in progress, so that an earlier one knows to end */
  #run = null;

  /**
   * @param {import("../start.js").Page} page
   * @param {import("./ask.js").Asking} asking
   */
  constructor(page, asking) {
    this.page = page;
    this.asking = asking;
    for (const signal of [page.game.ended, page.stage.switched, page.languages.changed])
      signal.listen(() => this.#setRun(null));
  }

  get running() {
    return !!this.#run;
  }

  /** Play the chosen agent's move. */
  async move(stillWanted = () => true) {
    const { game, stage } = this.page;
    const answer = await this.asking.ask("agent", { agent: this.#chosen.agent });
    if (!answer || !stillWanted()) return;
    stage.board.select(answer.cell);
    game.play({ kind: answer.kind, cell: answer.cell });
    await game.settled();
    if (!game.live || game.view?.last?.reshuffled) return;
    const values = { agent: about(answer.agent)[0], reason: answer.reason };
    const again = oneAtATime(() => this.move().catch((error) => report(this.page, error)));
    const next = !this.#run && button(tp("step", "Next"), again, { kind: "small" });
    note(t("{agent}: {reason}", values), { tone: "strong", actions: [next] });
  }

  /** Stop autoplay, or ask how it should play. */
  async autoplay() {
    if (this.#run) return this.#setRun(null);
    /** @type {{agents: string[], default: string}} */
    const { agents, default: strongest } = await unlessMovedOn(this.page.api.get("agents"));
    const chosen = this.#chosen.agent ?? strongest;
    const options = agents.map((name) =>
      h("option", { value: name, selected: name === chosen }, about(name)[0]),
    );
    const detail = h("p", { class: "faint" });
    const describe = () => fill(detail, about(list.value)[1]);
    const list = h("select", { name: "agent", change: describe }, ...options);
    const speeds = {
      slow: tp("speed", "Slow"),
      steady: tp("speed", "Steady"),
      fast: tp("speed", "Fast"),
      instant: tp("speed", "Flat out"),
    };
    /** @param {Record<string, string>} values */
    const start = async (values) => {
      Object.assign(this.#chosen, values);
      close();
      if (await this.asking.consent()) this.#playOn().catch((error) => report(this.page, error));
    };
    const fields = form(
      tp("autoplay", "Start"),
      start,
      entry(t("Agent"), list),
      describe(),
      choices("speed", t("Speed"), speeds, this.#chosen.speed),
    );
    const close = openDialog(t("Autoplay"), {}, fields);
  }

  async #playOn() {
    const mine = {};
    const running = () => this.#run === mine;
    this.#setRun(mine);
    try {
      while (running() && this.page.game.live) {
        await this.move(running);
        await sleep(SPEEDS[this.#chosen.speed]);
        while (isUnwatched() && running()) await sleep(SPEEDS.steady);
      }
    } finally {
      if (running()) this.#setRun(null);
    }
  }

  /** @param {object | null} run */
  #setRun(run) {
    this.#run = run;
    const label = run ? tp("autoplay", "Stop") : t("Coach");
    fill(byId("coach"), icon(run ? "stop" : "agent"), h("span", {}, label));
  }
}

/** A move would then end a hidden tab's pause, or the game that a popup speaks of. */
function isUnwatched() {
  return document.hidden || !!document.querySelector("dialog[open]");
}

/**
 * An agent's name, and how it plays.
 * @param {string} agent
 */
function about(agent) {
  /** @type {Record<string, string[]>} */
  const agents = {
    basic: [tp("agent", "Basic"), t("Reads one clue at a time, and guesses at random.")],
    inference: [tp("agent", "Inference"), t("Combines all the clues, and guesses at random.")],
    global: [tp("agent", "Global"), t("Also counts the mines that are left.")],
    buckets: [
      tp("agent", "Buckets"),
      t("Groups the clues that share cells, to judge its guesses."),
    ],
    safest: [tp("agent", "Safest"), t("Knows the exact odds, and takes the safest cell.")],
    sapper: [tp("agent", "Sapper"), t("Knows the exact odds, and looks ahead before a guess.")],
  };
  return agents[agent] ?? [agent, ""];
}
