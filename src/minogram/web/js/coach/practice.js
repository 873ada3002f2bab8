/** Practice: one position after another, in which the player digs or flags a cell that is certain. */

import { overlaid } from "../board/picture.js";
import { button, fill, h, withWholeClues } from "../dom.js";
import { newKey, SLOW } from "../net/api.js";
import { cellsWhere, faceAt, parsePosition } from "../state/position.js";
import { t, tn } from "../text/text.js";
import { unlessMovedOn } from "../ui/dialog.js";
import { shield } from "../ui/shield.js";
import { report } from "../ui/trouble.js";
import { stepLayer } from "./layers.js";
import { panelHead, panelWords, present } from "./panel.js";

/** @import { Page } from "../start.js" */
/** @import { Cell } from "../state/position.js" */
/** @typedef {{question: string, position: string, own: boolean}} Question */
/** @typedef {{right: boolean, technique: string, text: string, step: import("./layers.js").Step | null}} Marks */

/** @param {Page} page */
export async function open(page) {
  present(page, new Practice(page, await unlessMovedOn(page.api.get("practice", SLOW))));
  page.stage.board.focus();
}

class Practice {
  name = "practice";
  #words = panelWords();
  #next = button(t("Next position"), () => this.#goOn(), { kind: "primary" });
  /** @type {Marks | null} */
  #marks = null;
  /** @type {Cell | null} */
  #answered = null;
  #position;

  /**
   * @param {Page} page
   * @param {Question} asked
   */
  constructor(page, asked) {
    this.page = page;
    this.asked = asked;
    this.#position = parsePosition(asked.position);
    this.panel = [panelHead(page, h("h2", {}, t("Practice"))), this.#words, this.#next];
    this.#next.hidden = true;
    const left = this.#position.mines - cellsWhere(this.#position, (face) => face === "F").length;
    const lines = [
      asked.own && t("This is from one of your own games."),
      t("Find a cell that is certain."),
      t("Dig it if it is safe, or flag it if it is a mine."),
      tn("One mine is left.", "{count} mines are left.", left),
    ];
    fill(this.#words, lines.filter(Boolean).join(" "));
  }

  picture() {
    const step = this.#marks?.step;
    const wrong = this.#answered && this.#marks?.right === false ? [this.#answered] : [];
    return overlaid(
      { position: this.#position, locked: !!this.#marks, marks: { wrong } },
      step ? stepLayer(step) : {},
    );
  }

  /** @param {Cell} cell */
  dig(cell) {
    this.#answer("reveal", cell);
  }

  /** @param {Cell} cell */
  flag(cell) {
    this.#answer("flag", cell);
  }

  relabel() {
    this.#goOn();
  }

  #goOn() {
    open(this.page).catch((error) => report(this.page, error));
  }

  /**
   * @param {"reveal" | "flag"} kind
   * @param {Cell} cell
   */
  async #answer(kind, [row, col]) {
    if (this.#answered || faceAt(this.#position, [row, col]) !== "H") return;
    this.#answered = [row, col];
    const { api, stage } = this.page;
    try {
      const body = { question: this.asked.question, kind, row, col, key: newKey() };
      /** @type {Marks} */
      const marks = (this.#marks = await api.post("practice", body, SLOW));
      const { lessons } = await api.get("learning");
      const own = lessons.find((/** @type {any} */ each) => each.technique === marks.technique);
      const sure = t("Right lately in Practice: {right} of {asked}", own);
      const verdict = marks.right ? t("Right.") : t("Not quite.");
      fill(
        this.#words,
        h("strong", { class: marks.right && "good" }, verdict, " "),
        ...withWholeClues(marks.text),
        h("small", { class: "played" }, `${own.name} · ${sure}`),
      );
      this.#next.hidden = false;
      if (stage.scene !== this) return;
      stage.board.select(null);
      stage.redraw();
      this.#next.focus();
      shield(); // it stands where Dig was
    } catch (error) {
      this.#answered = null;
      report(this.page, error);
    }
  }
}
