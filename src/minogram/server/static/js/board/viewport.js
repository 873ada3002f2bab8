/** The size of the cells, and which part of the board is in view. */

import { setVars } from "../dom.js";

/** @import { Cell, Position } from "../state/position.js" */
/** @typedef {{x: number, y: number}} Point */

const SMALLEST = 11; // pixels; a board that would need smaller cells to fit scrolls instead
const SCROLLING = 24;
const LARGEST_FIT = 64;
const LARGEST_ZOOM = 72;

export class Viewport {
  /** A cell's side in pixels. */
  size = SCROLLING;
  /** The side at which the board rests when it is not zoomed. */
  #fitted = SCROLLING;

  /**
   * @param {HTMLElement} room the space that the board may fill
   * @param {HTMLElement} scroller
   * @param {HTMLElement} field the cells without their clues
   */
  constructor(room, scroller, field) {
    this.room = room;
    this.scroller = scroller;
    this.field = field;
  }

  get zoomed() {
    return this.size !== this.#fitted;
  }

  /**
   * Find the largest cells at which the board and its clues fit. A zoomed board stays as it is.
   * @param {Position} position
   */
  fit({ rows, cols }, keepZoom = false) {
    const kept =
      keepZoom && this.zoomed
        ? { size: this.size, left: this.scroller.scrollLeft, top: this.scroller.scrollTop }
        : null;
    const width = this.room.clientWidth - this.scroller.clientLeft * 2;
    const height = this.room.clientHeight - this.scroller.clientTop * 2;
    const within = (/** @type {Point} */ edge) =>
      Math.floor(Math.min((width - edge.x) / cols, (height - edge.y) / rows, LARGEST_FIT));
    let size = within({ x: 0, y: 0 });
    // The clues grow with the cells, so each size has to be tried.
    while (size >= SMALLEST && within(this.#edgesAt(size)) < size) size -= 1;
    this.#fitted = size < SMALLEST ? SCROLLING : size;
    this.#resize(kept?.size ?? this.#fitted);
    this.scroller.scrollTo(kept?.left ?? 0, kept?.top ?? 0);
  }

  /**
   * Zoom so that what is under `focus` stays there.
   * @param {number} size
   * @param {Point} [focus]
   */
  zoom(size, focus = this.#centre()) {
    const least = this.#fitted === SCROLLING && this.#overflows() ? SMALLEST : this.#fitted;
    const before = this.field.getBoundingClientRect();
    const old = this.size;
    this.#resize(Math.round(Math.min(LARGEST_ZOOM, Math.max(Math.min(least, old), size))));
    const after = this.field.getBoundingClientRect();
    const scale = this.size / old;
    this.pan({
      x: focus.x - (after.left + (focus.x - before.left) * scale),
      y: focus.y - (after.top + (focus.y - before.top) * scale),
    });
  }

  /** @param {Point} by how far the board is dragged */
  pan(by) {
    this.scroller.scrollBy(-by.x, -by.y);
  }

  /**
   * Scroll a cell into view, clear of the pinned clues.
   * @param {Cell} cell
   */
  bringIntoView([row, col]) {
    const { scroller, size } = this;
    const edge = this.#edges();
    const clamp = (
      /** @type {number} */ now,
      /** @type {number} */ at,
      /** @type {number} */ room,
    ) => Math.min(at * size, Math.max(now, (at + 1) * size - room));
    scroller.scrollTo(
      clamp(scroller.scrollLeft, col, scroller.clientWidth - edge.x),
      clamp(scroller.scrollTop, row, scroller.clientHeight - edge.y),
    );
  }

  #overflows() {
    const { scroller, size } = this;
    const scale = this.#fitted / size;
    return (
      this.field.offsetWidth * scale > scroller.clientWidth ||
      this.field.offsetHeight * scale > scroller.clientHeight
    );
  }

  #centre() {
    const { left, top, width, height } = this.scroller.getBoundingClientRect();
    return { x: left + width / 2, y: top + height / 2 };
  }

  /** The room that the clues take, left of the cells and above them. */
  #edges() {
    const corner = /** @type {Element} */ (
      this.scroller.querySelector(".corner")
    ).getBoundingClientRect();
    return { x: corner.width, y: corner.height };
  }

  /** @param {number} size */
  #edgesAt(size) {
    this.#resize(size);
    return this.#edges();
  }

  /** @param {number} size */
  #resize(size) {
    this.size = size;
    setVars(this.scroller, { cell: `${size}px` });
  }
}
