/** A picture is all that the board is asked to show: a position, and marks on it. */

import { indexOf, isCovered } from "../state/position.js";

/** @import { Cell, Clue, Line, Position } from "../state/position.js" */

/** @typedef {"start" | "pending" | "changed" | "mine" | "beaten" | "wrong" | "safe" | "area" | "cited" | "target" | "maybe" | "spent" | "could"} Mark */
/** @typedef {Partial<Record<Mark, Cell[]>>} Marks */
/** @typedef {Record<string, boolean[]>} Ticks by a line's name, such as "row 2": its finished blocks */
/**
 * @typedef {object} Picture
 * @property {Position} position
 * @property {Marks} [marks]
 * @property {Ticks} [ticks]
 * @property {Line[]} [cited] the line clues that a proof or a conflict rests on
 * @property {Line[]} [ready] the line clues that a tap would open the rest of
 * @property {number} [lines] the most clue lines that the rules allow, so that room is kept for them
 * @property {Cell} [origin] where the latest move was made, from which its cells open in a ripple
 * @property {boolean} [numbered] whether the rows and columns show their numbers
 * @property {(number | null)[][]} [odds] each hidden cell's chance of a mine
 * @property {boolean} [locked] whether the board takes no moves
 */

/**
 * Each marked cell's marks, by its index.
 * @param {Picture} picture
 */
export function marksByIndex({ position, marks = {} }) {
  /** @type {Map<number, string[]>} */
  const found = new Map();
  for (const [mark, cells] of Object.entries(marks)) {
    for (const cell of cells) {
      const index = indexOf(position, cell);
      if (mark === "safe" && !isCovered(position.faces[index])) continue; // opened since it was proven
      const earlier = found.get(index) ?? [];
      if (!earlier.includes(mark)) found.set(index, [...earlier, mark]);
    }
  }
  return found;
}

/**
 * @param {Picture} picture
 * @param {Clue} clue
 */
export function ticksOf(picture, { axis, index }) {
  return picture.ticks?.[`${axis} ${index + 1}`] ?? [];
}

/**
 * A picture with more drawn over it. Marks add up; anything else is replaced.
 * @param {Picture} picture
 * @param {Partial<Picture>[]} layers
 * @returns {Picture}
 */
export function overlaid(picture, ...layers) {
  /** @type {Record<string, Cell[]>} */
  const marks = {};
  for (const layer of [picture, ...layers]) {
    for (const [mark, cells] of Object.entries(layer.marks ?? {})) {
      marks[mark] = (marks[mark] ?? []).concat(cells);
    }
  }
  return Object.assign({}, picture, ...layers, { marks });
}
