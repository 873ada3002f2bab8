/** Drawing the cells, and what a screen reader hears of each. */

import { fill, h, setVars } from "../dom.js";
import { cellAt, isCovered } from "../state/position.js";
import { hundredths, language, percent, t, tp } from "../text/text.js";
import { marksByIndex, ticksOf } from "./picture.js";

/** @import { Cell, Clue, Position } from "../state/position.js" */
/** @import { Picture } from "./picture.js" */

const VAST = 2000; // cells; a larger board is drawn with less ceremony

/** @type {Record<string, (() => string) | undefined>} */
const FACES = {
  H: () => tp("a cell is", "hidden"),
  F: () => tp("a cell shows", "flag"),
  0: () => tp("a cell is", "empty"),
  "?": () => tp("a cell shows", "question mark"),
  "*": () => tp("a cell shows", "exposed mine"),
};
/** @type {Record<string, (() => string) | undefined>} */
const MARKS = {
  could: () => t("Could be a mine"),
  start: () => t("Safe to start on"),
  changed: () => t("Changed by the reshuffle"),
  mine: () => t("A mine"),
  wrong: () => t("Wrong: no mine here"),
  maybe: () => t("Maybe a mine"),
  safe: () => t("Proven safe"),
  area: () => t("Look here"),
  cited: () => t("Highlighted clue"),
  target: () => tp("a cell has a ring round it", "Ringed"),
};

export class Cells {
  /** @type {HTMLElement[]} in reading order */
  all = [];
  /** @type {string[]} what each cell showed when it was last drawn */
  #drawn = [];

  /** @param {HTMLElement} element */
  constructor(element) {
    this.element = element;
  }

  /** @param {Position} position */
  build({ rows, cols }) {
    this.all = Array.from({ length: rows * cols }, () =>
      h("div", { role: "gridcell", tabindex: -1 }),
    );
    this.#drawn = [];
    this.element.classList.toggle("vast", this.all.length > VAST);
    const row = (/** @type {number} */ at) =>
      h("div", { role: "row" }, ...this.all.slice(at * cols, (at + 1) * cols));
    fill(this.element, ...Array.from({ length: rows }, (_, at) => row(at)));
  }

  /**
   * Bring up to date the cells that differ from the picture.
   * @param {Picture} picture
   */
  draw(picture) {
    const { position, odds, origin } = picture;
    const marks = marksByIndex(picture);
    const lines = { row: /** @type {string[]} */ ([]), col: /** @type {string[]} */ ([]) };
    for (const clue of position.clues) lines[clue.axis][clue.index] = describeClue(picture, clue);
    this.element.setAttribute("aria-label", t("Board"));
    this.element.setAttribute("aria-readonly", String(!!picture.locked));
    position.faces.forEach((face, index) => {
      const cell = cellAt(position, index);
      const chance = isCovered(face) ? (odds?.[cell[0]][cell[1]] ?? null) : null;
      const [row, col] = [lines.row[cell[0]], lines.col[cell[1]]];
      const look = { face, chance, marks: marks.get(index) ?? [], row, col };
      const summary = `${face}|${chance}|${look.marks}|${row}|${col}|${language.code}`;
      if (summary !== this.#drawn[index]) this.#drawCell(this.all[index], cell, look, origin);
      this.#drawn[index] = summary;
    });
  }

  /**
   * @param {HTMLElement} element
   * @param {Cell} cell
   * @param {{face: string, chance: number | null, marks: string[], row?: string, col?: string}} look
   * @param {Cell} [origin]
   */
  #drawCell(element, cell, { face, chance, marks, row, col }, origin) {
    const opened = element.dataset.face === "H" && !isCovered(face);
    const won = marks.includes("beaten") && !element.classList.contains("beaten");
    const fresh = origin && (opened || (won && element.dataset.face)) && this.all.length <= VAST;
    if (fresh) setVars(element, { far: Math.hypot(cell[0] - origin[0], cell[1] - origin[1]) });
    element.className = ["cell", row && "on-row", col && "on-col", fresh && "fresh", ...marks]
      .filter(Boolean)
      .join(" ");
    element.dataset.face = face;
    if (chance === null) delete element.dataset.odds;
    else setVars(element, { chance }).dataset.odds = String(hundredths(chance));
    const said = [
      t("Row {row}, column {col}: {face}", { ...placeOf(cell), face: describeFace(face) }),
      ...marks.map((mark) => MARKS[mark]?.()),
      chance !== null && t("{percent} chance of a mine", { percent: percent(chance) }),
      row,
      col,
    ];
    element.setAttribute("aria-label", said.filter(Boolean).join(". "));
  }
}

/**
 * A cell as the values `row` and `col` of a template.
 * @param {Cell} cell
 */
export function placeOf([row, col]) {
  return { row: row + 1, col: col + 1 };
}

/** @param {string} face */
export function describeFace(face) {
  return FACES[face]?.() ?? face;
}

/**
 * @param {Picture} picture
 * @param {Clue} clue
 */
function describeClue(picture, clue) {
  const ticks = ticksOf(picture, clue);
  const blocks = clue.blocks
    .map((size, at) => (ticks[at] ? tp("a block of a clue", "{size} (done)", { size }) : size))
    .join(" ");
  return clue.axis === "row"
    ? t("Row clue {blocks}", { blocks })
    : t("Column clue {blocks}", { blocks });
}
