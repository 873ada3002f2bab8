/**
 * Mouse and touch, as gestures. It is told of buttons and fingers by input.js, and knows no DOM.
 *
 * A finger acts on the cell that it came down on, unless it moves or a second finger joins it.
 * A mouse acts on the cell that it is released on, unless it has dragged a board that scrolls.
 */

/** @import { Cell } from "../state/position.js" */
/** @import { Point } from "./viewport.js" */
/**
 * @typedef {object} Gestures
 * @property {(at: Point) => Cell | null} cellAt
 * @property {() => boolean} scrolls whether the board is larger than its window
 * @property {(press: Press | null) => void} press a press began, changed or ended
 * @property {(cell: Cell, touch: boolean) => void} tap
 * @property {(cell: Cell) => boolean} flag a right click or a long press; says if the cell is covered
 * @property {(cell: Cell) => void} chord
 * @property {(cell: Cell) => void} pencil a click with Shift held
 * @property {() => number} holdTime the milliseconds that make a press long
 * @property {(by: Point) => void} pan
 * @property {(at: Point) => (scale: number, focus: Point) => void} pinch begins a zoom
 */
/** @typedef {{cell: Cell, at: Point, touch: boolean, long?: boolean, chord?: boolean}} Press */

export const [LEFT, MIDDLE, RIGHT] = [0, 1, 2];
export const TOUCH_SLOP = 10;
const MOUSE_SLOP = 20; // a fast hand is still moving as it clicks

export class Mouse {
  /** @type {{from: Point, first: Cell | null, chord: boolean, dragged: boolean} | null} */
  #hold = null;
  /** @type {{flagged: Cell | null} | null} the right button, while it is down */
  #right = null;

  /** @param {Gestures} gestures */
  constructor(gestures) {
    this.gestures = gestures;
  }

  /**
   * @param {number} button
   * @param {Point} at
   */
  down(button, at, shifted = false) {
    const cell = this.gestures.cellAt(at);
    if (shifted && button === LEFT) return void (cell && this.gestures.pencil(cell));
    if (button === RIGHT) {
      const flagged = !this.#hold && cell && this.gestures.flag(cell) ? cell : null;
      this.#right = { flagged };
      if (this.#hold) this.#hold.chord = true;
    } else if (button === LEFT || button === MIDDLE) {
      // A fast player digs the next cell before the button that set a flag is up.
      const movedOn = !!this.#right?.flagged && !same(this.#right.flagged, cell);
      const chord = button === MIDDLE || !!this.#hold || (!!this.#right && !movedOn);
      this.#hold = { from: at, first: cell, chord, dragged: false };
    }
    this.move(at);
  }

  /** @param {Point} at */
  move(at) {
    const hold = this.#hold;
    if (!hold) return;
    const cell = this.gestures.cellAt(at);
    const left = !same(cell, hold.first) && distance(at, hold.from) >= MOUSE_SLOP;
    hold.dragged ||= left && this.gestures.scrolls();
    const { chord, dragged } = hold;
    this.gestures.press(cell && !dragged ? { cell, at, touch: false, chord } : null);
    if (!dragged) return;
    this.gestures.pan({ x: at.x - hold.from.x, y: at.y - hold.from.y });
    hold.from = at;
  }

  /**
   * @param {number} button
   * @param {Point} at
   */
  up(button, at) {
    const hold = this.#hold;
    // A right click that was made with Ctrl, or by WebKit, can be released as the left button.
    if (button === RIGHT || (button === LEFT && !hold)) this.#right = null;
    if (!hold || button > RIGHT || (button === RIGHT && !hold.chord)) return;
    this.move(at);
    this.#hold = null;
    this.gestures.press(null);
    const cell = hold.first && !hold.dragged && this.gestures.cellAt(at);
    if (cell && hold.chord) this.gestures.chord(cell);
    else if (cell) this.gestures.tap(cell, false);
  }

  /** Let go without acting. */
  cancel() {
    if (this.#hold) this.gestures.press(null);
    this.#hold = this.#right = null;
  }
}

export class Fingers {
  /** @type {Map<number, {at: Point, onBoard: boolean}>} */
  #down = new Map();
  /** @type {Press | null} */
  #press = null;
  /** @type {Press | null} */
  #reported = null;
  /** @type {{span: number, zoom: (scale: number, focus: Point) => void} | null} */
  #pinch = null;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;

  /** @param {Gestures} gestures */
  constructor(gestures) {
    this.gestures = gestures;
  }

  /**
   * @param {number} id
   * @param {Point} at
   * @param {boolean} onBoard a finger beside the board can still be half of a pinch
   */
  down(id, at, onBoard) {
    this.#down.set(id, { at, onBoard });
    const cell = this.#down.size === 1 && onBoard && this.gestures.cellAt(at);
    this.#setPress(cell ? { cell, at, touch: true } : null);
    if (cell) this.#timer = setTimeout(() => this.#lengthen(), this.gestures.holdTime());
    if (this.#down.size < 2 || ![...this.#down.values()].some((each) => each.onBoard)) return;
    const { span, middle } = this.#spread();
    this.#pinch = { span, zoom: this.gestures.pinch(middle) };
  }

  /**
   * @param {number} id
   * @param {Point} at
   */
  move(id, at) {
    const finger = this.#down.get(id);
    if (!finger || (this.#press && distance(at, this.#press.at) < TOUCH_SLOP)) return;
    const by = { x: at.x - finger.at.x, y: at.y - finger.at.y };
    finger.at = at;
    this.#setPress(null);
    if (this.#pinch) {
      const { span, middle } = this.#spread();
      this.#pinch.zoom(span / this.#pinch.span, middle);
    } else if (finger.onBoard) this.gestures.pan(by);
  }

  /**
   * @param {number} id
   * @param {Point | null} at null when the browser took the finger away
   */
  up(id, at) {
    if (!this.#down.delete(id)) return;
    const press = this.#press;
    this.#setPress(null);
    this.#pinch = null;
    if (!press || (at && distance(at, press.at) >= TOUCH_SLOP)) return;
    if (press.long || (!at && press === this.#reported)) this.gestures.flag(press.cell);
    else if (at) this.gestures.tap(press.cell, true);
  }

  /** Android reports a long press by its own clock, and may then take the finger away. */
  reportLong() {
    this.#reported = this.#press;
  }

  #lengthen() {
    if (this.#press) this.#setPress({ ...this.#press, long: true });
  }

  /** Let go without acting. */
  cancel() {
    this.#down.clear();
    this.#pinch = null;
    this.#setPress(null);
  }

  /** @param {Press | null} press */
  #setPress(press) {
    clearTimeout(this.#timer);
    if (press || this.#press) this.gestures.press((this.#press = press));
  }

  #spread() {
    const [{ at: a }, { at: b }] = this.#down.values();
    return { span: distance(a, b) || 1, middle: { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 } };
  }
}

/**
 * @param {Cell | null} a
 * @param {Cell | null} b
 */
function same(a, b) {
  return !!a && !!b && a[0] === b[0] && a[1] === b[1];
}

/**
 * @param {Point} a
 * @param {Point} b
 */
function distance(a, b) {
  return Math.hypot(a.x - b.x, a.y - b.y);
}
