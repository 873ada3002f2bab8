/** A hint, one step at a time: where to look, why, and then the cell. */

import { button, byId } from "../dom.js";
import { faceAt, parsePosition } from "../state/position.js";
import { t, tp } from "../text/text.js";
import { note } from "../ui/note.js";
import { shield } from "../ui/shield.js";
import { focusOf, stepLayer } from "./layers.js";

/** @import { Step } from "./layers.js" */
/** @typedef {{cell: import("../state/position.js").Cell, move: "reveal" | "unflag", steps: Step[]}} Hint */

export class Hints {
  /** @type {{hint: Hint, at: number, about: string} | null} */
  shown = null;

  /**
   * @param {import("../start.js").Page} page
   * @param {import("./ask.js").Asking} asking
   */
  constructor(page, asking) {
    this.page = page;
    this.asking = asking;
    const { game, languages } = page;
    for (const signal of [game.began, game.ended, languages.changed])
      signal.listen(() => this.#drop());
    // A hint may ask for flags, so it outlasts them.
    game.moved.listen(() => {
      const { shown } = this;
      if (shown && shown.about === this.#about(shown.hint)) this.#say(shown.hint, shown.at);
      else this.#drop();
    });
  }

  /** Start a hint, or go on to its next step. */
  async next() {
    const { shown } = this;
    if (shown) return this.#show(shown.hint, Math.min(shown.at + 1, shown.hint.steps.length - 1));
    const answer = await this.asking.ask("hint");
    if (answer) this.#show(answer, 0);
  }

  /**
   * @param {Hint} hint
   * @param {number} at
   */
  #show(hint, at) {
    const { board } = this.page.stage;
    const step = hint.steps[at];
    const last = at === hint.steps.length - 1;
    this.shown = { hint, at, about: this.#about(hint) };
    this.#light(step);
    board.select(last ? hint.cell : null);
    board.pointOut(last ? hint.cell : focusOf(step));
    this.#say(hint, at);
    if (last) shield(); // where Next was, there is now a button that makes a move
  }

  /**
   * @param {Hint} hint
   * @param {number} at
   */
  #say(hint, at) {
    const { game } = this.page;
    const play = () => game.pending.length || game.play({ kind: hint.move, cell: hint.cell });
    const deed = hint.move === "reveal" ? t("Open it") : t("Remove it");
    const action = hint.steps[at + 1]
      ? button(tp("step", "Next"), () => this.next(), { kind: "small primary" })
      : button(deed, play, { kind: "small primary" });
    note(hint.steps[at].text, { tone: "strong", actions: [action] });
  }

  /**
   * All that a hint rests on: the position without its flags, the lives, and its own cell.
   * @param {Hint} hint
   */
  #about(hint) {
    const { position = "", lives } = this.page.game.view ?? {};
    return [position.replaceAll("F", "H"), lives, faceAt(parsePosition(position), hint.cell)].join();
  }

  #drop() {
    this.shown = null;
    this.#light(null);
  }

  /** @param {Step | null} step */
  #light(step) {
    this.page.playing.setLayer("hint", step && stepLayer(step));
    byId("mines").classList.toggle("cited", !!step?.total);
  }
}
