/**
 * Mouse and touch, as gestures. A press acts when it is released, unless it has moved or a second
 * finger has joined it: then it pans or pinches instead.
 */

/** @import { Cell } from "../state/position.js" */
/** @import { Point } from "./viewport.js" */
/**
 * @typedef {object} Gestures
 * @property {(target: EventTarget | null) => Cell | null} cellOf
 * @property {(press: Press | null) => void} press a press began, became long, or ended
 * @property {(cell: Cell, touch: boolean) => void} tap
 * @property {(cell: Cell) => void} flag a right click or a long press
 * @property {(cell: Cell | null) => void} hover
 * @property {(by: Point) => void} pan
 * @property {() => (scale: number, focus: Point) => void} pinch begins a zoom
 */
/** @typedef {{cell: Cell, at: Point, touch: boolean, long: boolean}} Press */

const LONG_PRESS_MS = 420;
const TOUCH_SLOP = 10;
const MOUSE_SLOP = 20; // a fast hand is still moving as it clicks
const WHEEL_ZOOM = 1.15;

export class Pointer {
  /** @type {Map<number, Point>} the pointers that are down */
  #down = new Map();
  /** @type {Press | null} */
  #press = null;
  /** @type {{span: number, zoom: (scale: number, focus: Point) => void} | null} */
  #pinch = null;
  #timer = 0;
  #releasedAt = -Infinity;

  /**
   * @param {HTMLElement} surface
   * @param {Gestures} gestures
   */
  constructor(surface, gestures) {
    this.gestures = gestures;
    surface.addEventListener("pointerdown", (event) => this.#begin(event));
    surface.addEventListener("pointerover", (event) => this.#hover(event, event.target));
    surface.addEventListener("pointerleave", (event) => this.#hover(event, null));
    surface.addEventListener("contextmenu", (event) => this.#menu(event));
    surface.addEventListener("click", (event) => this.#activate(event));
    surface.addEventListener("wheel", (event) => this.#wheel(event), { passive: false });
    // Without this a touch that opens a popup would go on to click whatever is under it.
    surface.addEventListener("touchend", (event) => event.cancelable && event.preventDefault());
    addEventListener("pointermove", (event) => this.#move(event));
    addEventListener("pointerup", (event) => this.#end(event, true));
    addEventListener("pointercancel", (event) => this.#end(event, false));
  }

  /** @param {PointerEvent} event */
  #begin(event) {
    const cell = this.gestures.cellOf(event.target);
    const touch = event.pointerType !== "mouse";
    if (!touch && (event.button === 2 || event.ctrlKey)) {
      if (cell) this.gestures.flag(cell);
      return;
    }
    if (event.isPrimary) this.#down.clear(); // in case a release was never reported
    this.#down.set(event.pointerId, pointOf(event));
    if (this.#down.size > 1) {
      this.#setPress(null);
      this.#pinch = { span: this.#spread().span, zoom: this.gestures.pinch() };
    } else if (cell) {
      this.#setPress({ cell, at: pointOf(event), touch, long: false });
      if (touch) this.#timer = setTimeout(() => this.#lengthen(), LONG_PRESS_MS);
    }
  }

  /** @param {PointerEvent} event */
  #move(event) {
    const last = this.#down.get(event.pointerId);
    if (!last || (this.#press && !strayed(this.#press, event))) return;
    if (this.#press) this.#setPress(null);
    this.#down.set(event.pointerId, pointOf(event));
    const share = this.#down.size;
    this.gestures.pan({ x: (event.clientX - last.x) / share, y: (event.clientY - last.y) / share });
    if (this.#pinch && share > 1) {
      const { span, middle } = this.#spread();
      this.#pinch.zoom(span / this.#pinch.span, middle);
    }
  }

  /**
   * @param {PointerEvent} event
   * @param {boolean} released false when the browser took the pointer away
   */
  #end(event, released) {
    if (!this.#down.delete(event.pointerId)) return;
    const press = this.#press;
    this.#setPress(null);
    this.#pinch = null;
    this.#releasedAt = event.timeStamp;
    if (!press || (released && strayed(press, event))) return;
    if (press.long) this.gestures.flag(press.cell);
    else if (released) this.gestures.tap(press.cell, press.touch);
  }

  /**
   * Android reports a long press with this event, and iOS does not. Either way it is one press.
   * @param {Event} event
   */
  #menu(event) {
    event.preventDefault();
    this.#lengthen();
  }

  /**
   * A screen reader clicks without a pointer.
   * @param {MouseEvent} event
   */
  #activate(event) {
    const cell = this.gestures.cellOf(event.target);
    const followsPointer = event.detail > 0 || event.timeStamp - this.#releasedAt < LONG_PRESS_MS;
    if (cell && !followsPointer) this.gestures.tap(cell, false);
  }

  /** @param {WheelEvent} event */
  #wheel(event) {
    if (!event.ctrlKey) return;
    event.preventDefault();
    this.gestures.pinch()(event.deltaY < 0 ? WHEEL_ZOOM : 1 / WHEEL_ZOOM, pointOf(event));
  }

  /**
   * @param {PointerEvent} event
   * @param {EventTarget | null} target
   */
  #hover(event, target) {
    if (event.pointerType === "mouse") this.gestures.hover(this.gestures.cellOf(target));
  }

  #lengthen() {
    if (this.#press?.touch && !this.#press.long) this.#setPress({ ...this.#press, long: true });
  }

  /** @param {Press | null} press */
  #setPress(press) {
    clearTimeout(this.#timer);
    this.#press = press;
    this.gestures.press(press);
  }

  #spread() {
    const [a, b] = this.#down.values();
    return {
      span: Math.hypot(a.x - b.x, a.y - b.y) || 1,
      middle: { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 },
    };
  }
}

/** @param {MouseEvent} event */
function pointOf(event) {
  return { x: event.clientX, y: event.clientY };
}

/**
 * @param {Press} press
 * @param {PointerEvent} event
 */
function strayed({ at, touch }, event) {
  return (
    Math.hypot(event.clientX - at.x, event.clientY - at.y) >= (touch ? TOUCH_SLOP : MOUSE_SLOP)
  );
}
