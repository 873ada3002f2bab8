/** The analyser's work: the position, the text in its box, and the steps that led there. */

import { clueOf, parsePosition, positionText } from "../state/position.js";
import { resized, withClue } from "./drawing.js";

/** @import { Axis, Position } from "../state/position.js" */
/**
 * @typedef {object} Sheet
 * @property {string} board the position on the board, as clean text
 * @property {string} text what the box holds
 * @property {boolean} unread whether that text is not yet known to be a position
 */

const EXAMPLE = "6x4x5\n002HHH\n0?HHHH\n0?HHHH\n0?HHHH\nrow 2: 3 2\ncol 2: 4\n";
const STEPS = 200;
const STEPS_KEPT = 20;

export class Work {
  /** @type {Sheet[]} the last is the present one */
  #sheets;
  /** @type {Sheet[]} */
  #undone = [];
  /** @type {Position[]} the board before each change of its size, the latest first */
  #cropped = [];
  /** @type {Map<string, Position>} the board as each line last had a clue */
  #clued = new Map();
  /** What made the present sheet. More typing in the same field is the same step. */
  #source = "";
  #device;

  /** @param {import("../state/device.js").Device} device */
  constructor(device) {
    this.#device = device;
    this.#sheets = device.read("analyser") ?? [{ board: EXAMPLE, text: EXAMPLE, unread: false }];
  }

  get sheet() {
    return this.#sheets[this.#sheets.length - 1];
  }

  get position() {
    return parsePosition(this.sheet.board);
  }

  get canUndo() {
    return this.#sheets.length > 1;
  }

  get canRedo() {
    return this.#undone.length > 0;
  }

  /**
   * @param {Position} position
   * @param {string} source the field that was typed in, if any
   */
  draw(position, source = "") {
    const board = positionText(position);
    if (board !== this.sheet.board || this.sheet.unread)
      this.#add({ board, text: board, unread: false }, source);
  }

  /**
   * A clue that is deleted takes its line's `?` cells along, and the next one brings them back.
   * @param {Axis} axis
   * @param {number} index
   * @param {number[]} blocks
   */
  setClue(axis, index, blocks) {
    const [{ position }, line] = [this, axis + index];
    if (clueOf(position, axis, index)) this.#clued.set(line, position);
    this.draw(withClue(position, axis, index, blocks, this.#clued.get(line)), line);
  }

  /** @param {{rows: number, cols: number, mines: number}} size */
  resize(size) {
    const { position } = this;
    this.draw(resized(position, size, this.#cropped));
    this.#cropped = [position, ...this.#cropped].slice(0, STEPS);
  }

  /**
   * Begin another position, from text that has yet to be read.
   * @param {string} text
   * @param {string} source
   */
  write(text, source = "") {
    this.#cropped = [];
    this.#clued.clear();
    this.#add({ board: this.sheet.board, text, unread: true }, source);
  }

  /** @param {Position} blank */
  clear(blank) {
    this.#cropped = [];
    this.#clued.clear();
    this.draw(blank);
  }

  /**
   * The engine has read the text.
   * @param {string} board
   */
  read(board) {
    Object.assign(this.sheet, { board, unread: false });
    this.#keep();
  }

  undo() {
    if (this.canUndo) this.#undone.push(...this.#sheets.splice(-1));
    this.#source = "";
    this.#keep();
  }

  redo() {
    this.#sheets.push(...this.#undone.splice(-1));
    this.#keep();
  }

  /**
   * @param {Sheet} sheet
   * @param {string} source
   */
  #add(sheet, source) {
    if (source && source === this.#source) this.#sheets.pop();
    this.#sheets = [...this.#sheets, sheet].slice(-STEPS);
    [this.#source, this.#undone] = [source, []];
    this.#keep();
  }

  #keep() {
    this.#device.write("analyser", this.#sheets.slice(-STEPS_KEPT));
  }
}
