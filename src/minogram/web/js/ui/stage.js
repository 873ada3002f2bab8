/**
 * The page has one board, and scenes take turns on it: the game, Practice, a review and the
 * analyser. This hands the player's gestures to the scene, as digs and flags.
 */

import { Board } from "../board/board.js";
import { byId, fill, setVars } from "../dom.js";
import { faceAt, isCovered } from "../state/position.js";
import { canChord } from "../state/reading.js";
import { Signal } from "../state/signal.js";
import { announce } from "./note.js";
import { shield } from "./shield.js";

/** @import { Cell, Line } from "../state/position.js" */
/** @typedef {"dig" | "flag" | "pencil"} Tool */
/**
 * @typedef {object} Scene
 * @property {string} name
 * @property {() => import("../board/picture.js").Picture} picture
 * @property {(cell: Cell) => void} dig
 * @property {(cell: Cell) => void} flag
 * @property {(cell: Cell) => void} [pencil]
 * @property {(line: Line) => void} [line] a tap on its clue
 * @property {(key: string, cell: Cell) => boolean} [key] says whether it used the key
 * @property {boolean} [harmless] whether a slip costs nothing, so that a tap always acts at once
 * @property {{id: string}} [view] the finished game that it shows
 * @property {HTMLElement[]} [panel]
 * @property {() => void} [relabel] the language has changed
 * @property {() => void} [leave]
 */

const DOUBLE_MS = 500;
/** @type {Record<string, Tool | undefined>} */
const KEYS = { enter: "dig", " ": "dig", f: "flag", m: "pencil" };
const LITTLE = 10; // rows and columns
const WIDE = 1.3; // columns for each row

export class Stage {
  /** @type {Scene | null} */
  scene = null;
  /** @type {Tool} what a direct tap does */
  tool = "dig";
  /** Whether the player uses a finger. */
  touched = matchMedia("(pointer: coarse)").matches;
  /** @type {Signal<void>} the board or the tool has changed */
  changed = new Signal();
  /** @type {Signal<void>} another scene is on */
  switched = new Signal();

  #device;
  /** @type {string | undefined} the id of the game on the board */
  #game;
  /** Whether the cells were small when this game was dealt. Zooming or turning leaves it. */
  #small = false;
  /** The latest dig, if nothing else was done since. */
  #dug = { cell: "", at: -Infinity };
  #entered = { by: "", at: -Infinity };
  #lastKey = "";

  board = new Board(byId("room"), {
    tap: (cell, touch) => this.#tap(cell, touch),
    flag: (cell) => this.act("flag", cell),
    chord: (cell) => this.#covered(cell) || this.act("dig", cell),
    pencil: (cell) => this.act("pencil", cell),
    line: (line) => this.board.picture.locked || this.scene?.line?.(line),
    holdTime: () => this.#device.settings.hold,
    key: (key, cell) => this.#key(key, cell),
    changed: () => {
      byId("fit").hidden = !this.board.viewport.zoomed;
      this.changed.send();
    },
  });

  /** @param {import("../state/device.js").Device} device */
  constructor(device) {
    this.#device = device;
    byId("fit").addEventListener("click", () => {
      this.board.fit();
      this.board.focus();
    });
    // The note may use the room that the board leaves, so a long one never moves the board.
    const { room, scroller } = this.board.viewport;
    const spare = new ResizeObserver(() =>
      setVars(byId("main"), { spare: `${room.clientHeight - scroller.offsetHeight}px` }),
    );
    for (const each of [room, scroller]) spare.observe(each);
    addEventListener("keydown", ({ key }) => (this.#lastKey = key.toLowerCase()), true);
    addEventListener("pointerdown", () => (this.#lastKey = ""), true);
  }

  /** Whether a tap selects a cell for the Dig and Flag buttons, and does not act at once. */
  get selecting() {
    const { taps } = this.#device.settings;
    return taps === "select" || (taps === "auto" && this.touched && this.#small);
  }

  /**
   * @param {Scene | null} scene
   * @param {string} [game] the id of the game on it, for which what a tap does is settled once
   */
  enter(scene, game) {
    if (scene !== this.scene) this.scene?.leave?.();
    this.scene = scene;
    this.#game = game;
    this.#dug.cell = "";
    this.#entered = { by: this.#lastKey, at: performance.now() };
    Object.assign(document.body.dataset, { scene: scene?.name ?? "none", game: game ?? "" });
    fill(byId("panel"), ...(scene?.panel ?? []));
    this.board.letGo();
    this.board.pointOut(null);
    this.board.select(null);
    this.redraw();
    this.board.fit();
    const kept = this.#device.read("taps");
    const settled = game && kept?.game === game ? kept : null;
    this.#small = settled?.small ?? this.board.small;
    const stays = game && this.#device.settings.keepSwitch && kept?.tool === "flag";
    this.tool = settled?.tool ?? (stays ? "flag" : "dig");
    this.#keepTaps();
    announce("");
    shield();
    this.changed.send();
    this.switched.send();
  }

  redraw() {
    const picture = this.scene?.picture();
    if (!picture) return;
    const { rows, cols } = picture.position;
    setVars(document.body, { cols, aspect: Math.max(1, cols / rows) });
    const wide = cols > 16 && cols / rows > WIDE && !this.scene?.panel;
    document.body.classList.toggle("wide", wide);
    document.body.classList.toggle("little", Math.max(rows, cols) <= LITTLE);
    this.board.show({ numbered: !!this.scene?.panel, ...picture });
  }

  /** @param {Tool} tool */
  pickTool(tool) {
    this.tool = tool;
    this.#keepTaps();
    this.changed.send();
  }

  /**
   * Use a tool as a tap or its button does. With Flag, a number that has its flags still chords.
   * @param {Tool} tool
   * @param {Cell} cell
   * @param {boolean} byButton
   */
  use(tool, cell, byButton = false) {
    const chords = tool === "flag" && canChord(this.board.picture.position, cell);
    this.act(chords ? "dig" : tool, cell, byButton);
  }

  /**
   * @param {Tool} action
   * @param {Cell} cell
   * @param {boolean} byButton
   */
  act(action, cell, byButton = false) {
    if (this.board.picture.locked) return;
    // After a reshuffle the same cell is hidden again, and the second of two taps would dig it.
    const again = this.#dug.cell === `${cell}` && performance.now() - this.#dug.at < DOUBLE_MS;
    this.#dug = { cell: action === "dig" ? `${cell}` : "", at: performance.now() };
    const risky = !this.scene?.harmless && (byButton || this.#covered(cell));
    if (action === "dig" && again && risky) return;
    if (this.board.selected) this.board.select(cell);
    this.scene?.[action]?.(cell);
  }

  /** After a reload, a tap that was meant to flag must not dig. */
  #keepTaps() {
    const taps = { game: this.#game, small: this.#small, tool: this.tool };
    if (taps.game) this.#device.write("taps", taps);
  }

  /** @param {Cell} cell */
  #covered(cell) {
    return isCovered(faceAt(this.board.picture.position, cell));
  }

  /**
   * @param {Cell} cell
   * @param {boolean} touch
   */
  #tap(cell, touch) {
    if (this.board.picture.locked) return;
    this.touched ||= touch;
    if (touch) this.board.select(cell);
    if (this.scene?.harmless || !this.selecting) this.use(this.tool, cell);
    else if (touch) this.#dug.cell = "";
    else this.act("dig", cell);
  }

  /**
   * @param {string} key
   * @param {Cell} cell
   */
  #key(key, cell) {
    if (this.scene?.key?.(key, cell)) return true;
    const tool = KEYS[key];
    if (!tool) return false;
    // The key that dealt this board, pressed twice. On the ticked cell that does no harm.
    const doubled = key === this.#entered.by && performance.now() - this.#entered.at < DOUBLE_MS;
    if (doubled && `${cell}` !== `${this.board.picture.marks?.start?.[0]}`) return true;
    if (this.board.inView(cell)) this.act(tool, cell);
    else this.board.select(cell);
    return true;
  }
}
