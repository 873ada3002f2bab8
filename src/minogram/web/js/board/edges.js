/**
 * What stands round the cells: the line clues, at the left and the top, and the lines' numbers, at
 * the right and the bottom, where they cannot be taken for clues. On a turned board it is the rows
 * that run down the screen.
 */

import { fill, h, setVars } from "../dom.js";
import { clueOf } from "../state/position.js";
import { language, t } from "../text/text.js";
import { lengthOf } from "./layout.js";
import { ticksOf } from "./picture.js";

/** @import { Axis, Cell, Clue, Line, Position } from "../state/position.js" */
/** @import { Way } from "./layout.js" */
/** @import { Picture } from "./picture.js" */

const WAYS = /** @type {const} */ (["across", "down"]);
const LEGEND_CELLS = 3; // a narrower board would clip the legend's words

export class Edges {
  #clues = WAYS.map((way) => h("div", { class: `clues ${way}`, "aria-hidden": "true" }));
  #numbers = WAYS.map((way) => h("div", { class: `axis ${way}`, "aria-hidden": "true" }));
  #legend = h("p", { class: "legend", "aria-hidden": "true" });
  /** The bands along the lines that a proof rests on. They lie over the cells. */
  beams = h("div");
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
   * @param {Cell | null} lit the cell whose clues and numbers are lit
   */
  draw(picture, turned, lit) {
    /** @type {Axis[]} */
    const axes = turned ? ["col", "row"] : ["row", "col"];
    const { position, ticks, cited = [], ready } = picture;
    const { rows, cols, clues } = position;
    const shape = JSON.stringify([rows, cols, clues, turned, language.code]);
    const drawn = JSON.stringify([shape, ticks, cited, ready]);
    axes.forEach((axis, at) => {
      const [tabs, numbers] = [this.#clues[at], this.#numbers[at]];
      const own = clues.filter((clue) => clue.axis === axis);
      if (shape !== this.#shape) fill(numbers, ...counting(position, axis));
      if (drawn !== this.#drawn) fill(tabs, ...own.map((clue) => tab(picture, clue, WAYS[at])));
      const index = lit?.[axis === "row" ? 0 : 1] ?? -1;
      for (const each of [tabs, numbers]) each.querySelector(".lit")?.classList.remove("lit");
      numbers.children[index]?.classList.add("lit");
      tabs.children[own.findIndex((clue) => clue.index === index)]?.classList.add("lit");
    });
    const beam = (/** @type {Line} */ line) =>
      placed(h("div", { class: `beam cited ${WAYS[axes.indexOf(line[0])]}` }), position, line);
    if (drawn !== this.#drawn) fill(this.beams, ...cited.map(beam));
    if (shape !== this.#shape && turned && rows >= LEGEND_CELLS)
      this.#numbers[1].append(fill(this.#legend, t("Rows → · Columns ↓")));
    [this.#shape, this.#drawn] = [shape, drawn];
  }
}

/**
 * The line whose clue an event happened on.
 * @param {Event} event
 * @returns {Line | null}
 */
export function lineOf({ target }) {
  const { axis, index } = /** @type {HTMLElement} */ (target).dataset;
  return axis ? [/** @type {Axis} */ (axis), Number(index)] : null;
}

/**
 * @param {Position} position
 * @param {Axis} axis
 */
function counting(position, axis) {
  return Array.from({ length: axis === "row" ? position.rows : position.cols }, (_, at) =>
    h("span", { class: clueOf(position, axis, at) && "on-line" }, String(at + 1)),
  );
}

/**
 * Tell the style sheet how many lines, and how many strips, come before a line's cells.
 * @param {HTMLElement} element
 * @param {Position} position
 * @param {Line} line
 */
function placed(element, { clues }, [axis, index]) {
  const strips = clues.filter((clue) => clue.axis === axis && clue.index <= index).length;
  return setVars(element, { at: index, strips });
}

/**
 * @param {Picture} picture
 * @param {Clue} clue
 * @param {Way} way
 */
function tab(picture, clue, way) {
  const { axis, index, blocks } = clue;
  const ticks = ticksOf(picture, clue);
  const numbers = blocks.flatMap((size, at) => {
    const kinds = `block${size > 9 ? " wide" : ""}${ticks[at] ? " ticked" : ""}`;
    return [h("span", { class: kinds }, String(size)), " "];
  });
  const element = h("div", { class: "clue", "data-axis": axis, "data-index": index }, ...numbers);
  element.classList.toggle("done", ticks.length > 0 && ticks.every(Boolean));
  for (const kind of /** @type {const} */ (["cited", "ready"]))
    element.classList.toggle(
      kind,
      !!picture[kind]?.some((line) => `${line}` === `${axis},${index}`),
    );
  setVars(element, { length: lengthOf(blocks, way) });
  return placed(element, picture.position, [axis, index]);
}
