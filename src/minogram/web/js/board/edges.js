/**
 * What stands round the cells: the line clues, at the left and the top, and the lines' numbers, at
 * the right and the bottom, where they cannot be taken for clues. A line runs `across` or `down`
 * the screen; on a turned board it is the rows that run down.
 */

import { fill, h, setVars } from "../dom.js";
import { language, t } from "../text/text.js";
import { ticksOf } from "./picture.js";

/** @import { Axis, Cell, Clue } from "../state/position.js" */
/** @import { Picture } from "./picture.js" */

const WAYS = /** @type {const} */ (["across", "down"]);
const LEGEND_CELLS = 3; // a narrower board would clip the legend's words

/**
 * A clue's numbers, with a stroke through those that are ticked off.
 * @param {Picture} picture
 * @param {Clue} clue
 */
export function blocksOf(picture, clue) {
  const ticks = ticksOf(picture, clue);
  return clue.blocks.flatMap((size, at) => {
    const kinds = `block${size > 9 ? " wide" : ""}${ticks[at] ? " ticked" : ""}`;
    return [h("span", { class: kinds }, String(size)), " "];
  });
}

/**
 * The band along a row or a column.
 * @param {Axis} axis
 * @param {number} index
 * @param {boolean} turned
 */
export function beam(axis, index, turned, kind = "") {
  const way = (axis === "row") === turned ? "down" : "across";
  return setVars(h("div", { class: `beam ${way} ${kind}` }), { at: index });
}

export class Edges {
  #clues = WAYS.map((way) => h("div", { class: `clues ${way}`, "aria-hidden": "true" }));
  #numbers = WAYS.map((way) => h("div", { class: `axis ${way}`, "aria-hidden": "true" }));
  #legend = h("p", { class: "legend", "aria-hidden": "true" });
  elements = [
    ...["start top", "end top", "start bottom", "end bottom"].map((where) =>
      h("div", { class: "corner", "data-at": where }),
    ),
    ...this.#clues,
    ...this.#numbers,
  ];
  #shape = "";
  #drawn = "";

  /**
   * @param {Picture} picture
   * @param {boolean} turned
   * @param {Cell | null} lit the cell whose row and column are lit
   */
  draw(picture, turned, lit) {
    /** @type {Axis[]} */
    const axes = turned ? ["col", "row"] : ["row", "col"];
    const { rows, cols, clues } = picture.position;
    const shape = [rows, cols, turned, language.code].join();
    const drawn = JSON.stringify([shape, clues, picture.ticks, picture.cited, lit]);
    if (drawn === this.#drawn) return;
    axes.forEach((axis, way) => {
      const at = lit?.[axis === "row" ? 0 : 1] ?? -1;
      const numbers = this.#numbers[way];
      if (shape !== this.#shape) fill(numbers, ...counting(axis === "row" ? rows : cols));
      numbers.querySelector(".lit")?.classList.remove("lit");
      numbers.children[at]?.classList.add("lit");
      const own = clues.filter((clue) => clue.axis === axis);
      fill(this.#clues[way], ...own.map((clue) => tab(picture, clue, clue.index === at)));
    });
    if (turned && rows >= LEGEND_CELLS)
      this.#numbers[1].append(fill(this.#legend, t("Rows → · Columns ↓")));
    [this.#shape, this.#drawn] = [shape, drawn];
  }
}

/** @param {number} count */
function counting(count) {
  return Array.from({ length: count }, (_, at) => h("span", {}, String(at + 1)));
}

/**
 * @param {Picture} picture
 * @param {Clue} clue
 * @param {boolean} lit
 */
function tab(picture, clue, lit) {
  const element = h("div", { class: "clue" }, ...blocksOf(picture, clue));
  const ticks = ticksOf(picture, clue);
  const cited = picture.cited?.some(([axis, index]) => axis === clue.axis && index === clue.index);
  element.classList.toggle("done", ticks.length > 0 && ticks.every(Boolean));
  element.classList.toggle("lit", lit);
  element.classList.toggle("cited", !!cited);
  return setVars(element, { at: clue.index + 1 });
}
