/** The size of the cells, and which part of the board is in view. */

import { setVars } from "../dom.js";

/** @import { Cell, Position } from "../state/position.js" */
/** @typedef {{x: number, y: number}} Point */

const SMALLEST = 11; // pixels; a board that would need smaller cells to fit scrolls instead
const SCROLLING = 24;
const LARGEST_FIT = 84;
const LARGEST_ZOOM = 96;

export class Viewport {
  /** A cell's side in pixels. */
  size = SCROLLING;
  /** The side at which the board rests when it is not zoomed. */
  #fitted = SCROLLING;
  /** Whether the board is too large to fit. */
  #scrolls = false;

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
    this.#scrolls = size < SMALLEST;
    this.#fitted = this.#scrolls ? SCROLLING : size;
    this.#resize(kept?.size ?? this.#fitted);
    this.scroller.scrollTo(kept?.left ?? 0, kept?.top ?? 0);
  }

  /**
   * Take hold of the board at a point. The function that this gives scales the board from its
   * present size, and brings the part that is held to `focus`.
   * @param {Point} [at]
   * @returns {(scale: number, focus?: Point) => void}
   */
  hold(at = this.#centre()) {
    const { size } = this;
    const least = Math.min(size, this.#scrolls ? SMALLEST : this.#fitted);
    const before = this.field.getBoundingClientRect();
    const held = { x: (at.x - before.left) / size, y: (at.y - before.top) / size };
    return (scale, focus = at) => {
      this.#resize(Math.round(Math.min(LARGEST_ZOOM, Math.max(least, size * scale))));
      const { left, top } = this.field.getBoundingClientRect();
      this.pan({ x: focus.x - left - held.x * this.size, y: focus.y - top - held.y * this.size });
    };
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

  #centre() {
    const { left, top, width, height } = this.scroller.getBoundingClientRect();
    return { x: left + width / 2, y: top + height / 2 };
  }

  /** The room that the clues and the margins take, across and down. */
  #edges() {
    const frame = /** @type {Element} */ (this.field.parentElement).getBoundingClientRect();
    return { x: frame.width - this.field.offsetWidth, y: frame.height - this.field.offsetHeight };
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
