/** The board in its room: the layout that it has, the zoom, and which part of it is in view. */

import { setVars } from "../dom.js";
import { AXIS, edgesOf, layOut, READABLE, shapeOf } from "./layout.js";

/** @import { Picture } from "./picture.js" */
/** @typedef {{x: number, y: number}} Point */

const LARGEST_ZOOM = 96; // pixels
const SCROLL_BAR = 12;
const MOST_PINNED = 0.45; // of the room

export class Viewport {
  /** A cell's side in pixels. */
  size = 1;
  shape = {
    high: 0,
    wide: 0,
    turned: false,
    lines: 0,
    dealt: false,
    longest: { across: 0, down: 0 },
  };
  /** @type {import("./layout.js").Layout} how the board rests when it is not zoomed */
  layout = { size: 1, least: 1, strips: null };
  /** How much of the view the pinned clues cover. */
  #pinned = { x: 0, y: 0 };

  /**
   * @param {HTMLElement} room the space that the board may fill
   * @param {HTMLElement} scroller
   * @param {HTMLElement} field the cells without their edges
   */
  constructor(room, scroller, field) {
    this.room = room;
    this.scroller = scroller;
    this.field = field;
  }

  get turned() {
    return this.shape.turned;
  }

  get zoomed() {
    return this.size !== this.layout.size;
  }

  get scrolls() {
    const { scrollWidth, clientWidth, scrollHeight, clientHeight } = this.scroller;
    return scrollWidth > clientWidth + 1 || scrollHeight > clientHeight + 1;
  }

  /**
   * @param {Picture} picture
   * @param {boolean} stay whether the zoom and the part in view stay as they are
   */
  fit(picture, stay) {
    const { scroller, size, zoomed } = this;
    const corner = { x: scroller.scrollLeft / size, y: scroller.scrollTop / size };
    const room = {
      width: this.room.clientWidth - scroller.clientLeft * 2,
      height: this.room.clientHeight - scroller.clientTop * 2,
      upright: innerHeight > innerWidth,
      bar: matchMedia("(pointer: coarse)").matches ? 0 : SCROLL_BAR,
    };
    this.shape = shapeOf(picture, room);
    this.layout = layOut(this.shape, room);
    scroller.classList.toggle("turned", this.turned);
    scroller.dataset.strips = this.layout.strips ?? "";
    this.#resize(stay && zoomed ? size : this.layout.size);
    scroller.scrollTo(stay ? corner.x * this.size : 0, stay ? corner.y * this.size : 0);
  }

  /**
   * Take hold of the board at a point. The function that this gives scales the board from its
   * present size, and brings the part that is held to `focus`.
   * @param {Point} [at]
   * @returns {(scale: number, focus?: Point) => void}
   */
  hold(at = this.#centre()) {
    const { size } = this;
    const before = this.field.getBoundingClientRect();
    const held = { x: (at.x - before.left) / before.width, y: (at.y - before.top) / before.height };
    const least = Math.min(size, this.layout.least);
    return (scale, focus = at) => {
      this.#resize(Math.round(within(size * scale, least, LARGEST_ZOOM)));
      const { left, top, width, height } = this.field.getBoundingClientRect();
      this.pan({ x: focus.x - left - held.x * width, y: focus.y - top - held.y * height });
    };
  }

  /** @param {Point} by how far the board is dragged */
  pan(by) {
    this.scroller.scrollBy(-by.x, -by.y);
  }

  /**
   * Scroll a cell into view, clear of the pinned edges.
   * @param {Element} cell
   * @param {number} around how many cells on each side to show too, if there is room
   */
  bringIntoView(cell, around = 0) {
    this.pan(this.#wayTo(cell, around));
  }

  /**
   * Whether most of a cell can be seen.
   * @param {Element} cell
   */
  shows(cell) {
    return Object.values(this.#wayTo(cell, 0)).every((far) => Math.abs(far) < this.size / 2);
  }

  /**
   * @param {Element} cell
   * @param {number} around
   * @returns {Point}
   */
  #wayTo(cell, around) {
    const { scroller, size } = this;
    const [box, view] = [cell.getBoundingClientRect(), scroller.getBoundingClientRect()];
    /** @type {(at: number, pinned: number, room: number) => number} */
    const along = (at, pinned, room) => {
      const last = room - AXIS - size - 2;
      const margin = within((last - pinned) / 2, 0, around * size);
      return within(at, pinned + margin, last - margin) - at;
    };
    return {
      x: along(box.x - view.x - scroller.clientLeft, this.#pinned.x, scroller.clientWidth),
      y: along(box.y - view.y - scroller.clientTop, this.#pinned.y, scroller.clientHeight),
    };
  }

  #centre() {
    const { left, top, width, height } = this.scroller.getBoundingClientRect();
    return { x: left + width / 2, y: top + height / 2 };
  }

  /** @param {number} size */
  #resize(size) {
    const { room, scroller, shape } = this;
    const { strips } = this.layout;
    const { type, strip, x, ...edge } = edgesOf(shape, size, strips);
    // An edge with no clues is as wide as the numbers opposite, so that the cells are centred.
    const balance = within(
      room.clientWidth - scroller.clientLeft * 2 - shape.wide * size - x,
      0,
      AXIS,
    );
    const unused = (/** @type {"across" | "down"} */ way) => strips && !shape.longest[way];
    const gutter = !edge.gutter ? balance : unused("across") ? 0 : edge.gutter;
    const head = unused("down") ? 0 : edge.head;
    const loose = {
      x: gutter > room.clientWidth * MOST_PINNED,
      y: head > room.clientHeight * MOST_PINNED,
    };
    this.size = size;
    this.#pinned = { x: loose.x ? 0 : gutter, y: loose.y ? 0 : head };
    const pixels = Object.entries({ cell: size, type, strip, gutter, head });
    setVars(scroller, Object.fromEntries(pixels.map(([name, value]) => [name, `${value}px`])));
    setVars(scroller, { high: shape.high, wide: shape.wide });
    scroller.classList.toggle("tiny", size < READABLE);
    scroller.classList.toggle("loose-x", loose.x);
    scroller.classList.toggle("loose-y", loose.y);
  }
}

/**
 * @param {number} value
 * @param {number} least
 * @param {number} most
 */
function within(value, least, most) {
  return Math.min(most, Math.max(least, value));
}
