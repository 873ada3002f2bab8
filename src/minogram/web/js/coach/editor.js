/** The analyser's controls: brushes, line clues, the board's size, its text, and undo. */

import { describeFace } from "../board/cells.js";
import { button, h } from "../dom.js";
import { fileButton } from "../more/files.js";
import { numberInput, wholeNumber } from "../more/numbers.js";
import { clueOf } from "../state/position.js";
import { plainDigits, t, tp } from "../text/text.js";
import { choices, entry } from "../ui/forms.js";
import { cleared } from "./drawing.js";

/** @import { Cell } from "../state/position.js" */
/**
 * @typedef {object} Edits
 * @property {(change: () => void) => void} change makes a change to the work, and analyses it
 * @property {(change: () => void) => void} draw the same, unless that would replace unread text
 * @property {(file: File) => void} readFile
 */

export const FACES = [..."HF*?012345678"];
const AXES = /** @type {const} */ (["row", "col"]);
const SIZES = /** @type {const} */ (["rows", "cols", "mines"]);

export class Editor {
  /** The face that a tap draws, or "" when a tap asks about the cell. */
  brush = "";
  /** @type {Cell} the cell whose row and column the clue fields belong to */
  #cell = [0, 0];

  #clues = AXES.map((axis, at) =>
    h("input", {
      dir: "ltr",
      autocomplete: "off",
      placeholder: tp("no clue", "none"),
      input: () => this.#setClue(axis, at),
    }),
  );
  #sizes = SIZES.map((name) => numberInput(name, 0));
  #text = h("textarea", {
    rows: 7,
    dir: "ltr",
    spellcheck: "false",
    autocapitalize: "none",
    input: (/** @type {InputEvent} */ { inputType }) => {
      const source = inputType === "insertFromPaste" ? "" : "text";
      this.edits.change(() => this.work.write(this.#text.value, source));
    },
  });
  #undo = button(t("Undo"), () => this.edits.change(() => this.work.undo()), { picture: "undo" });
  #redo = button(t("Redo"), () => this.edits.change(() => this.work.redo()));

  /**
   * @param {import("./work.js").Work} work
   * @param {Edits} edits
   * @param {{rows: number, cols: number}} limits
   */
  constructor(work, edits, limits) {
    this.work = work;
    this.edits = edits;
    this.limits = limits;
    for (const field of this.#sizes) field.addEventListener("change", () => this.#resize());
    const sizeNames = [t("Rows"), t("Columns"), t("Mines")];
    const clear = () => edits.change(() => work.clear(cleared(work.position)));
    this.controls = [
      this.#palette(),
      h(
        "div",
        { class: "actions minor" },
        this.#undo,
        this.#redo,
        button(tp("the board", "Clear"), clear),
      ),
      h("div", { class: "columns" }, ...this.#clues.map((input) => entry("", input))),
      h(
        "div",
        { class: "columns" },
        ...this.#sizes.map((input, at) => entry(sizeNames[at], input)),
      ),
      entry(t("Position as text (paste or drop one)"), this.#text),
      fileButton(t("Open a file…"), edits.readFile),
    ];
  }

  /**
   * Give the clue fields to the selected cell's lines.
   * @param {Cell | null} cell
   */
  follow(cell) {
    if (!cell || cell === this.#cell) return;
    this.#cell = cell;
    for (const field of [...this.#clues, this.#text]) field.blur(); // a touch leaves the focus there
    this.refresh();
  }

  /** Bring the fields up to date, except a number that is being typed. */
  refresh() {
    const { position, sheet, canUndo, canRedo } = this.work;
    if (this.#cell[0] >= position.rows || this.#cell[1] >= position.cols) this.#cell = [0, 0];
    const labels = [
      t("Clue of row {number}", { number: this.#cell[0] + 1 }),
      t("Clue of column {number}", { number: this.#cell[1] + 1 }),
    ];
    AXES.forEach((axis, at) => {
      /** @type {Element} */ (this.#clues[at].previousElementSibling).textContent = labels[at];
      setValue(this.#clues[at], clueOf(position, axis, this.#cell[at])?.blocks.join(" ") ?? "");
    });
    SIZES.forEach((name, at) => setValue(this.#sizes[at], typedForm(position[name])));
    if (this.#text.value !== sheet.text) this.#text.value = sheet.text;
    this.#undo.setAttribute("aria-disabled", String(!canUndo));
    this.#redo.setAttribute("aria-disabled", String(!canRedo));
  }

  #palette() {
    const brushes = FACES.map((face) => {
      const look = { class: "cell", "data-face": face, role: "img" };
      return [`face ${face}`, h("span", { ...look, "aria-label": describeFace(face) })];
    });
    const options = { "": tp("a cell", "Explain"), ...Object.fromEntries(brushes) };
    const choose = (/** @type {string} */ value) => (this.brush = value.slice(-1));
    const palette = choices("brush", t("Ask about a cell, or draw on it"), options, "", choose);
    return Object.assign(palette, { className: "brushes" });
  }

  /**
   * @param {"row" | "col"} axis
   * @param {number} at
   */
  #setClue(axis, at) {
    const index = this.#cell[at];
    const blocks = (plainDigits(this.#clues[at].value).match(/\d{1,3}/g) ?? []).map(Number);
    this.edits.draw(() => this.work.setClue(axis, index, blocks));
  }

  #resize() {
    const { position } = this.work;
    const [rows, cols, mines] = SIZES.map((name, at) => {
      const most = name === "mines" ? Infinity : Math.max(position[name], this.limits[name]);
      const noTotal = name === "mines" && !this.#sizes[at].value.trim();
      const typed = noTotal ? NaN : (wholeNumber(this.#sizes[at].value) ?? position[name]);
      const value = Math.max(name === "mines" ? 0 : 1, Math.min(most, typed));
      this.#sizes[at].value = typedForm(value);
      return value;
    });
    this.edits.draw(() => this.work.resize({ rows, cols, mines }));
  }
}

/** @param {number} value */
function typedForm(value) {
  return Number.isNaN(value) ? "" : String(value);
}

/**
 * @param {HTMLInputElement} field
 * @param {string} value
 */
function setValue(field, value) {
  if (field !== document.activeElement) field.value = value;
}
