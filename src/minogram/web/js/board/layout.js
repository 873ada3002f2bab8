/**
 * How large the cells are, and where the clues go. It is plain arithmetic on the room and on the
 * clues that a board of this size may have, so every deal of a preset gets the same answer.
 *
 * A line runs `across` or `down` the screen. Its clue hangs on its end, in the gutter at the left or
 * the head at the top. Where that would leave the cells small, the clues of one way lie in thin
 * strips along their lines instead.
 */

/** @import { Picture } from "./picture.js" */
/** @typedef {"across" | "down"} Way */
/** @typedef {{width: number, height: number, upright: boolean, bar: number}} Room `bar` is a scroll bar's width */
/**
 * @typedef {object} Shape a board as it lies on the screen
 * @property {number} high
 * @property {number} wide
 * @property {boolean} turned whether the rows run down, as a wide board's do on an upright phone
 * @property {number} lines the most clue lines that it may have
 * @property {boolean} dealt whether it is one deal of many, so that room is kept for any other's clues
 * @property {Record<Way, number>} longest the length of its longest clue each way, in ems
 */
/** @typedef {{size: number, least: number, strips: Way | null}} Layout */

export const SMALL_CELL = 27; // pixels, as are the sizes below; a finger cannot be trusted with less
export const READABLE = 15; // rather than go under this, a board scrolls
export const AXIS = 11; // for the lines' numbers
const SMALLEST = 11;
const TURN_UNDER = 18;
const SCROLLING = SMALL_CELL;
const LARGEST = 84;
const RIM = 4;
const LEGEND = 14;
const LEAST_TYPE = 10;
const WORTH_SCROLLING = 1.25; // times the size at which the whole board would fit
const MOST_STRIPS = 8;
const STRIP_OVER_TYPE = { across: 1, down: 5 };
const PRESET_BLOCKS = 5; // no preset's clue has more

/**
 * A clue's length in ems. board.css draws it to these measures.
 * @param {number[]} blocks
 * @param {Way} way
 */
export function lengthOf(blocks, way) {
  if (way === "down") return blocks.length + 0.4;
  return blocks.join("").length * 0.7 + blocks.length * 0.37 + 0.33;
}

/**
 * @param {Picture} picture
 * @param {Room} room
 * @returns {Shape}
 */
export function shapeOf({ position: { rows, cols, clues }, lines }, room) {
  const turned = room.upright && cols > rows && room.width / (cols + 1) < TURN_UNDER;
  const longest = { across: 0, down: 0 };
  for (const { axis, blocks } of clues) {
    const way = (axis === "row") === turned ? "down" : "across";
    longest[way] = Math.max(longest[way], lengthOf(blocks, way));
  }
  const [high, wide] = turned ? [cols, rows] : [rows, cols];
  return { high, wide, turned, lines: lines ?? clues.length, dealt: !!lines, longest };
}

/**
 * What stands round cells of that size. `x` and `y` are the room that it takes, strips apart.
 * @param {Shape} shape
 * @param {number} size
 * @param {Way | null} strips
 */
export function edgesOf({ high, wide, turned, dealt, longest }, size, strips) {
  const type = Math.max(12, Math.min(22, Math.floor(size * 0.45)));
  const kept = (/** @type {Way} */ way, /** @type {number} */ cells) => {
    if (way === strips) return 0;
    if (!dealt) return Math.ceil(longest[way] * type);
    const usual = lengthOf(Array(Math.min(Math.ceil(cells / 2), PRESET_BLOCKS)).fill(1), way);
    return Math.ceil(Math.max(usual * type, longest[way] * LEAST_TYPE));
  };
  const [gutter, head] = [kept("across", wide), kept("down", high)];
  const [x, y] = [gutter + AXIS + RIM, head + AXIS + RIM + (turned ? LEGEND : 0)];
  // Where a tap digs at once, one that just misses a clue would dig, so the strip is thicker.
  const thick = size < SMALL_CELL ? 0 : Math.round(size * 0.68);
  const strip = strips ? Math.max(thick, type + STRIP_OVER_TYPE[strips]) : 0;
  return { type, strip, gutter, head, x, y };
}

/**
 * Show the whole board if its cells can be read. Otherwise scroll one way, or at worst both.
 * @param {Shape} shape
 * @param {Room} room
 * @returns {Layout} `least` is how far it can be zoomed out
 */
export function layOut(shape, room) {
  const { high, wide, lines, dealt, turned } = shape;
  /** @type {(size: number, strips: Way | null, bar?: number) => boolean[]} across, and down */
  const fits = (size, strips, bar = 0) => {
    const { x, y, strip } = edgesOf(shape, size, strips);
    const all = (dealt ? lines - 1 : lines) * strip; // with its last, a deal has none the other way
    return [
      wide * size + x + (strips === "down" ? all : 0) + bar <= room.width,
      high * size + y + (strips === "across" ? all : 0) + bar <= room.height,
    ];
  };
  const whole = (/** @type {Way | null} */ strips) =>
    largest(LARGEST, (size) => fits(size, strips).every(Boolean));
  /** @type {Way | null} */
  let strips = null;
  let size = whole(null);
  if (size < SMALL_CELL && lines && lines <= MOST_STRIPS && !turned)
    for (const way of /** @type {const} */ (["across", "down"]))
      if (whole(way) > Math.max(size, SMALLEST)) [size, strips] = [whole(way), way];
  const least = Math.max(size, SMALLEST);
  if (size >= (turned ? TURN_UNDER : READABLE)) return { size, least, strips };
  const oneWay = largest(SCROLLING, (each) => fits(each, null, room.bar).some(Boolean));
  if (oneWay >= Math.max(READABLE, size * WORTH_SCROLLING))
    return { size: oneWay, least, strips: null };
  return { size: size < SMALLEST ? SCROLLING : size, least, strips };
}

/**
 * @param {number} most
 * @param {(size: number) => boolean} fits
 */
function largest(most, fits) {
  let size = most;
  while (size && !fits(size)) size -= 1;
  return size;
}
