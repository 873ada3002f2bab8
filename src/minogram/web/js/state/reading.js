/** What a player can read off a position, taking their own flags on trust. None of it is help. */

import { cellsWhere, faceAt, neighbours } from "./position.js";

/** @import { Cell, Clue, Position } from "./position.js" */

/** @param {string} face */
function standsForMine(face) {
  return face === "F" || face === "*";
}

/**
 * How many of a cell's neighbours are flagged or exposed, and how many are plainly hidden.
 * It runs for every number at every move, so it makes no lists.
 * @param {Position} position
 * @param {number} index
 */
function around({ rows, cols, faces }, index) {
  const [row, col] = [Math.floor(index / cols), index % cols];
  let [mines, hidden] = [0, 0];
  for (let r = Math.max(0, row - 1); r <= Math.min(rows - 1, row + 1); r += 1)
    for (let c = Math.max(0, col - 1); c <= Math.min(cols - 1, col + 1); c += 1)
      if (faces[r * cols + c] === "H") hidden += 1;
      else if (standsForMine(faces[r * cols + c])) mines += 1;
  return { mines, hidden };
}

/**
 * The numbers with all their flags and nothing left to open, and each `?` that touches a flag:
 * they have no more to tell.
 * @param {Position} position
 */
export function spent(position) {
  return cellsWhere(position, (face, index) => {
    if (face !== "?" && !Number(face)) return false;
    const { mines, hidden } = around(position, index);
    return face === "?" ? mines > 0 : mines === Number(face) && !hidden;
  });
}

/**
 * Whether a cell is a number with all its flags, or empty, and has a hidden neighbour.
 * @param {Position} position
 * @param {Cell} cell
 */
export function canChord(position, cell) {
  const { mines, hidden } = around(position, cell[0] * position.cols + cell[1]);
  return hidden > 0 && mines === Number(faceAt(position, cell));
}

/**
 * @param {Position} position
 * @param {Cell} cell
 */
export function touchesEmpty(position, cell) {
  return neighbours(position, cell).some((near) => faceAt(position, near) === "0");
}

/**
 * A line's hidden cells, or null unless its flags give exactly its clue.
 * @param {Position} position
 * @param {Clue} clue
 * @returns {Cell[] | null}
 */
export function restOfLine(position, { axis, index, blocks }) {
  const cells = Array.from(
    { length: axis === "row" ? position.cols : position.rows },
    (_, at) => /** @type {Cell} */ (axis === "row" ? [index, at] : [at, index]),
  );
  const drawn = cells.map((cell) => (standsForMine(faceAt(position, cell)) ? " " : ".")).join("");
  const runs = drawn.match(/\.+/g)?.map((run) => run.length) ?? [0];
  return `${runs}` === `${blocks}` ? cells.filter((cell) => faceAt(position, cell) === "H") : null;
}
