/** The board widget. It shows a picture and reports what the player does; it knows no rules. */

import { fill, h } from "../dom.js";
import { cellAt, faceAt, indexOf, isCovered, neighbours } from "../state/position.js";
import { Cells } from "./cells.js";
import { Edges, lineOf } from "./edges.js";
import { listenToPointers } from "./input.js";
import { destination, keyName } from "./keyboard.js";
import { SMALL_CELL } from "./layout.js";
import { showLoupe } from "./loupe.js";
import { TOUCH_SLOP } from "./pointer.js";
import { Viewport } from "./viewport.js";

/** @import { Cell, Line } from "../state/position.js" */
/** @import { Picture } from "./picture.js" */
/** @import { Press } from "./pointer.js" */
/** @import { Point } from "./viewport.js" */
/**
 * @typedef {object} Listener
 * @property {(cell: Cell, touch: boolean) => void} tap
 * @property {(cell: Cell) => void} flag
 * @property {(cell: Cell) => void} chord
 * @property {(cell: Cell) => void} pencil
 * @property {(line: Line) => void} line a tap on a line's clue
 * @property {() => number} holdTime the milliseconds that make a press long
 * @property {(key: string, cell: Cell) => boolean} key says whether it used the key
 * @property {() => void} changed the lit cell, the picture or the size of the cells has changed
 */

const KEY_ZOOM = 1.25;
const AROUND = 3; // cells shown on each side of one that is pointed out

export class Board {
  /** @type {Picture} */
  picture = { position: { rows: 0, cols: 0, mines: 0, faces: [], clues: [] } };
  /** @type {Cell | null} the cell that the keyboard and the Dig and Flag buttons act on */
  selected = null;
  /** @type {Cell | null} the cell whose clues are lit: selected, pressed or hovered over */
  lit = null;

  /** @type {Cell | null} */
  #hovered = null;
  /** @type {Cell | null} kept in view as the room changes, until the player moves the board */
  #pointedOut = null;
  /** Whether the latest input came from the keyboard. */
  #typing = false;
  #cells = new Cells(h("div", { class: "cells", role: "grid" }));
  #edges = new Edges();
  #loupe = h("div", { class: "loupe", "aria-hidden": "true", hidden: true });

  /**
   * @param {HTMLElement} room
   * @param {Listener} listener
   */
  constructor(room, listener) {
    this.listener = listener;
    const field = h("div", { class: "field" }, this.#cells.element, this.#edges.beams);
    const frame = h("div", { class: "frame" }, ...this.#edges.elements, field);
    const scroller = h("div", { class: "viewport" }, frame);
    fill(room, scroller, this.#loupe);
    this.viewport = new Viewport(room, scroller, field);
    new ResizeObserver(() => this.fit(true)).observe(room);
    /** Let go of any press without acting, since the board has changed under it. */
    this.letGo = this.#listenToPointers(scroller);
    this.#listenToFocus(scroller);
  }

  /** Whether the cells are too small to tap with confidence. */
  get small() {
    return this.viewport.layout.size < SMALL_CELL;
  }

  /** @param {Picture} picture */
  show(picture) {
    const [before, after] = [this.picture.position, picture.position];
    const resized = before.rows !== after.rows || before.cols !== after.cols;
    this.picture = picture;
    if (resized) this.#build();
    this.#cells.draw(picture);
    this.#light(this.lit);
    this.viewport.scroller.classList.toggle("numbered", !!picture.numbered);
    // In a game, a clue that a reshuffle lengthens takes smaller type, and the cells stay put.
    const reclued = !picture.lines && JSON.stringify(before.clues) !== JSON.stringify(after.clues);
    if (resized || reclued) this.fit(!resized);
  }

  /** @param {boolean} stay whether the zoom and the part in view stay as they are */
  fit(stay = false) {
    if (!this.picture.position.rows) return;
    const { turned, size } = this.viewport;
    this.viewport.fit(this.picture, stay);
    if (turned !== this.viewport.turned || size !== this.viewport.size) this.letGo();
    this.#light(this.lit);
    this.#bringIntoView(this.#pointedOut ?? this.selected, this.#pointedOut ? AROUND : 0);
  }

  /**
   * Bring a cell and its surroundings into view.
   * @param {Cell | null} cell
   */
  pointOut(cell) {
    this.#pointedOut = cell;
    this.#bringIntoView(cell, AROUND);
  }

  /** @param {Cell} cell */
  inView(cell) {
    const element = this.#elementAt(cell);
    return !!element && this.viewport.shows(element);
  }

  /** @param {Cell | null} cell */
  select(cell) {
    this.#bringIntoView(cell);
    if (cell) this.#makeTabStop(cell);
    this.#cells.element.querySelector("[aria-selected]")?.removeAttribute("aria-selected");
    if (cell) this.#elementAt(cell)?.setAttribute("aria-selected", "true");
    this.selected = cell;
    this.#lightAround(cell);
    this.#light(cell ?? this.#hovered);
  }

  /**
   * Put the keyboard on the board, at `start` if there is one.
   * @param {Cell | null} start
   */
  focus(start = null) {
    // Focus selects a cell, and without a keyboard that only invites a stray press of Dig.
    if (!start && (!this.#typing || matchMedia("(pointer: coarse)").matches)) return;
    if (start && this.selected) this.select(start);
    if (start) this.#makeTabStop(start);
    this.#tabStop()?.focus({ preventScroll: true });
  }

  /** @param {Cell | null} cell */
  #bringIntoView(cell, around = 0) {
    const element = cell && this.#elementAt(cell);
    if (element) this.viewport.bringIntoView(element, around);
  }

  #tabStop() {
    return /** @type {HTMLElement | null} */ (this.#cells.element.querySelector('[tabindex="0"]'));
  }

  /** @param {Cell} cell */
  #makeTabStop(cell) {
    const focused = this.#cells.element.contains(document.activeElement);
    this.#tabStop()?.setAttribute("tabindex", "-1");
    const element = this.#elementAt(cell);
    element?.setAttribute("tabindex", "0");
    if (focused) element?.focus({ preventScroll: true });
  }

  /** @param {Cell} cell */
  #elementAt(cell) {
    return this.#cells.all.at(indexOf(this.picture.position, cell));
  }

  /** @param {EventTarget | null} target */
  #cellOf(target) {
    const index = this.#cells.all.indexOf(/** @type {HTMLElement} */ (target));
    return index < 0 ? null : cellAt(this.picture.position, index);
  }

  #build() {
    this.#cells.build(this.picture.position);
    this.#makeTabStop([0, 0]);
    this.#hovered = this.#pointedOut = null;
    this.select(null);
  }

  /** @param {Cell | null} cell */
  #light(cell) {
    this.lit = cell;
    this.#edges.draw(this.picture, this.viewport.turned, cell);
    this.listener.changed();
  }

  /**
   * Light the cells that a number or a `?` speaks of.
   * @param {Cell | null} cell
   */
  #lightAround(cell) {
    const { position } = this.picture;
    for (const each of this.#cells.element.querySelectorAll("[data-near]"))
      each.removeAttribute("data-near");
    if (!cell || !/[\d?]/.test(faceAt(position, cell))) return;
    for (const each of neighbours(position, cell))
      this.#elementAt(each)?.setAttribute("data-near", "");
  }

  /** @param {HTMLElement} scroller */
  #listenToPointers(scroller) {
    for (const type of /** @type {const} */ (["pointerover", "pointerleave"]))
      scroller.addEventListener(type, ({ pointerType, target }) => {
        if (pointerType !== "mouse") return;
        this.#hovered = this.#cellOf(target);
        this.#light(this.#hovered ?? this.selected);
      });
    scroller.addEventListener("pointerdown", ({ pointerType }) => {
      if (pointerType === "mouse") this.select(null);
    });
    for (const type of ["pointerdown", "wheel", "keydown"])
      scroller.addEventListener(type, () => (this.#pointedOut = null), { passive: true });
    /** @type {PointerEvent | null} */
    let down = null;
    addEventListener("pointerdown", (event) => (down = event.isPrimary ? event : null));
    scroller.addEventListener("pointerup", (up) => {
      const line = down?.target === up.target && !up.button && lineOf(up);
      if (!down || !line || Math.hypot(up.x - down.x, up.y - down.y) >= TOUCH_SLOP) return;
      // A browser may hand a clue a touch that fell on the cell beside it.
      if (!gestures.cellAt(down)) this.listener.line(line);
    });
    /** @type {import("./pointer.js").Gestures} */
    const gestures = {
      cellAt: ({ x, y }) => this.#cellOf(document.elementFromPoint(x, y)),
      scrolls: () => this.viewport.scrolls,
      press: (press) => this.#showPress(press),
      tap: this.listener.tap,
      chord: this.listener.chord,
      pencil: this.listener.pencil,
      holdTime: this.listener.holdTime,
      flag: (cell) => {
        this.listener.flag(cell);
        return isCovered(faceAt(this.picture.position, cell));
      },
      pan: (by) => this.viewport.pan(by),
      pinch: (at) => this.#hold(at),
    };
    return listenToPointers(scroller, gestures, (target) => {
      const cell = this.#cellOf(target);
      if (cell) this.listener.tap(cell, false);
    });
  }

  /** @param {HTMLElement} scroller */
  #listenToFocus(scroller) {
    for (const type of ["keydown", "pointerdown"])
      addEventListener(type, () => (this.#typing = type === "keydown"), true);
    scroller.addEventListener("keydown", (event) => this.#key(event) && event.preventDefault());
    scroller.addEventListener("focusin", ({ target }) => {
      const cell = this.#cellOf(target);
      if (cell) this.#makeTabStop(cell);
      if (cell && /** @type {Element} */ (target).matches(":focus-visible")) this.select(cell);
    });
  }

  /**
   * @param {Point} [at]
   * @returns {(scale: number, focus?: Point) => void}
   */
  #hold(at) {
    const zoom = this.viewport.hold(at);
    return (scale, focus) => {
      zoom(scale, focus);
      this.listener.changed();
    };
  }

  /** @param {Press | null} press */
  #showPress(press) {
    for (const each of this.#cells.element.querySelectorAll("[data-pressed]"))
      each.removeAttribute("data-pressed");
    this.#loupe.hidden = true;
    this.#lightAround(press?.cell ?? this.selected);
    if (!press) return this.#light(this.selected ?? this.#hovered);
    const { position, locked } = this.picture;
    if (locked) return;
    const { cell, touch, long, chord } = press;
    if (touch) this.#light(cell);
    if (touch && (this.small || long))
      showLoupe(this.#loupe, press, position, this.#cells.all, this.viewport.turned);
    if (long && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(15);
    const chords = chord || (!touch && /[0-8]/.test(faceAt(position, cell)));
    const around = neighbours(position, cell).filter((each) => faceAt(position, each) === "H");
    for (const each of chords ? [cell, ...around] : [cell])
      this.#elementAt(each)?.setAttribute("data-pressed", "");
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    const cell = this.#cellOf(event.target);
    if (!cell || event.altKey || event.metaKey) return false;
    const next = destination(event, cell, this.picture.position, this.viewport.turned);
    if (next) this.select(next);
    if (next || event.ctrlKey) return !!next;
    const scale = { "+": KEY_ZOOM, "=": KEY_ZOOM, "-": 1 / KEY_ZOOM }[event.key];
    if (scale) this.#hold()(scale);
    else if (event.repeat || !this.listener.key(keyName(event), cell)) return false;
    return true;
  }
}
