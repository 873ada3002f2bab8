/** Editing a position in the analyser. Each function gives a new position. */

import { cellAt, clueOf, faceAt, indexOf } from "../state/position.js";

/** @import { Axis, Cell, Position } from "../state/position.js" */

/**
 * @param {Position} position
 * @param {Cell} cell
 * @param {string} face
 * @returns {Position}
 */
export function withFace(position, cell, face) {
  const faces = [...position.faces];
  faces[indexOf(position, cell)] = face;
  return { ...position, faces };
}

/**
 * Give a line a clue. Without blocks it has none, and its `?` cells are covered again.
 * @param {Position} position
 * @param {Axis} axis
 * @param {number} index
 * @param {number[]} blocks
 * @param {Position} earlier the board whose `?` cells on this line are opened again
 * @returns {Position}
 */
export function withClue(position, axis, index, blocks, earlier = position) {
  const clues = position.clues.filter((clue) => clue !== clueOf(position, axis, index));
  const changed = {
    ...position,
    clues: blocks.length ? [...clues, { axis, index, blocks }] : clues,
  };
  const faces = position.faces.map((face, at) => {
    const cell = cellAt(position, at);
    if (!isOnLine(changed, cell)) return face === "?" ? "H" : face;
    const isOurs = cell[axis === "row" ? 0 : 1] === index && cell[1] < earlier.cols;
    return isOurs && face === "H" && faceAt(earlier, cell) === "?" ? "?" : face;
  });
  return { ...changed, faces };
}

/**
 * Crop the board, or add to it. What an earlier crop took off comes back from `earlier`.
 * @param {Position} position
 * @param {{rows: number, cols: number, mines: number}} size
 * @param {Position[]} earlier the latest first
 * @returns {Position}
 */
export function resized(position, size, earlier = []) {
  const sources = [position, ...earlier];
  const faces = Array.from({ length: size.rows * size.cols }, (_, at) => {
    const [row, col] = [Math.floor(at / size.cols), at % size.cols];
    const source = sources.find(({ rows, cols }) => row < rows && col < cols);
    return source?.faces[indexOf(source, [row, col])] ?? "H";
  });
  const clues = sources.flatMap((source) =>
    source.clues.filter(({ axis, index }) => {
      const holds = (/** @type {{rows: number, cols: number}} */ { rows, cols }) =>
        index < (axis === "row" ? rows : cols);
      return holds(size) && sources.find(holds) === source;
    }),
  );
  return { ...size, faces, clues };
}

/**
 * @param {Position} position
 * @returns {Position}
 */
export function cleared(position) {
  return { ...position, faces: position.faces.map(() => "H"), clues: [] };
}

/**
 * @param {Position} position
 * @param {Cell} cell
 */
export function isOnLine(position, [row, col]) {
  return !!(clueOf(position, "row", row) ?? clueOf(position, "col", col));
}
