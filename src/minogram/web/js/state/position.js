/** The engine's position text as data. The engine has checked it, so nothing is checked here. */

/** @typedef {[number, number]} Cell row and column, from 0 */
/** @typedef {"row" | "col"} Axis */
/** @typedef {[Axis, number]} Line */
/** @typedef {{axis: Axis, index: number, blocks: number[]}} Clue */
/**
 * @typedef {object} Position
 * @property {number} rows
 * @property {number} cols
 * @property {number} mines NaN in the analyser, where the total is not known
 * @property {string[]} faces one sign a cell in reading order: 0–8, ?, H, F or *
 * @property {Clue[]} clues
 */

/**
 * @param {string} text
 * @returns {Position}
 */
export function parsePosition(text) {
  const [header, ...lines] = text.trim().split("\n");
  const [cols, rows, mines] = header.split("x").map(Number);
  const faces = [...lines.slice(0, rows).join("")];
  return { rows, cols, mines, faces, clues: lines.slice(rows).map(parseClue) };
}

/**
 * @param {string} line such as "row 2: 3 2"
 * @returns {Clue}
 */
function parseClue(line) {
  const [axis, place, ...blocks] = line.split(/[ :]+/);
  return {
    axis: axis === "row" ? "row" : "col",
    index: Number(place) - 1,
    blocks: blocks.map(Number),
  };
}

/** @param {Position} position */
export function positionText({ rows, cols, mines, faces, clues }) {
  const board = Array.from({ length: rows }, (_, row) =>
    faces.slice(row * cols, (row + 1) * cols).join(""),
  );
  const lines = clues.map(({ axis, index, blocks }) => `${axis} ${index + 1}: ${blocks.join(" ")}`);
  return [`${cols}x${rows}x${Number.isNaN(mines) ? "?" : mines}`, ...board, ...lines, ""].join("\n");
}

/**
 * @param {Position} position
 * @param {Cell} cell
 */
export function indexOf(position, [row, col]) {
  return row * position.cols + col;
}

/**
 * @param {Position} position
 * @param {number} index
 * @returns {Cell}
 */
export function cellAt(position, index) {
  return [Math.floor(index / position.cols), index % position.cols];
}

/**
 * @param {Position} position
 * @param {Cell} cell
 */
export function faceAt(position, cell) {
  return position.faces[indexOf(position, cell)];
}

/**
 * @param {Position} position
 * @param {(face: string, index: number) => boolean} wanted
 */
export function cellsWhere(position, wanted) {
  return position.faces.flatMap((face, index) =>
    wanted(face, index) ? [cellAt(position, index)] : [],
  );
}

/**
 * @param {Position} position
 * @param {Axis} axis
 * @param {number} index
 */
export function clueOf(position, axis, index) {
  return position.clues.find((clue) => clue.axis === axis && clue.index === index);
}

/**
 * @param {Position} position
 * @param {Cell} cell
 * @returns {Cell[]}
 */
export function neighbours({ rows, cols }, [row, col]) {
  return [row - 1, row, row + 1]
    .flatMap((r) => [col - 1, col, col + 1].map((c) => /** @type {Cell} */ ([r, c])))
    .filter(([r, c]) => r >= 0 && r < rows && c >= 0 && c < cols && (r !== row || c !== col));
}

/** @param {string} face */
export function isCovered(face) {
  return face === "H" || face === "F";
}
