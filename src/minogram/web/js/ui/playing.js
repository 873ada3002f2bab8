/** The game as a scene: what the board shows of it, and the move that each gesture asks for. */

import { overlaid } from "../board/picture.js";
import { stepLayer } from "../coach/layers.js";
import { button } from "../dom.js";
import { Pencil } from "../state/pencil.js";
import { cellAt, cellsWhere, clueOf, faceAt, isCovered } from "../state/position.js";
import { canChord, restOfLine, spent, touchesEmpty } from "../state/reading.js";
import { Signal } from "../state/signal.js";
import { gameName } from "../text/names.js";
import { t, tn, tp } from "../text/text.js";
import { dialogsChanged } from "./dialog.js";
import { tapWords } from "./dock.js";
import { announce, note, regainFocus } from "./note.js";

/** @import { Marks, Picture } from "../board/picture.js" */
/** @import { Cell, Line, Position } from "../state/position.js" */

const BEAT_MS = 500;
const SLEEP_MS = 10_000;

export class Playing {
  name = "game";
  /** @type {Map<string, () => void>} keys that work while the keyboard is on the board */
  shortcuts = new Map();
  /** @type {Signal<void>} the player wants to leave a lesson */
  skipped = new Signal();

  /** @type {Map<string, Partial<Picture>>} what the coach draws over the game */
  #layers = new Map();
  #game;
  #stage;
  #device;
  #pencil;
  /** @type {"corners" | "line" | null} the short cut that the latest dig could have taken */
  #missed = null;

  /**
   * @param {import("../state/game.js").Game} game
   * @param {import("./stage.js").Stage} stage
   * @param {import("../state/device.js").Device} device
   */
  constructor(game, stage, device) {
    this.#device = device;
    this.#pencil = new Pencil(device);
    this.#game = game;
    this.#stage = stage;
    game.began.listen(({ start }) => {
      this.#layers.clear();
      this.#missed = null;
      this.resume();
      this.comment();
      stage.board.focus(start);
    });
    game.dropped.listen(({ count, cause }) => {
      const words = droppedWords(count, cause);
      const earlier = cause === "life" ? `${game.view?.commentary.note} ` : "";
      note(earlier + words, { tone: "bad" });
      announce(words);
    });
    game.moved.listen(({ commentary, last }) => {
      if (last?.reshuffled) {
        stage.board.letGo();
        stage.board.select(null); // the cell is hidden again, and one more press of Dig would dig it
      }
      announce(commentary.said);
      this.comment();
    });
    game.ended.listen(() => {
      stage.board.select(null);
      this.comment();
    });
    game.changed.listen(() => this.#redraw());
    dialogsChanged.listen(regainFocus);
    addEventListener("storage", ({ key }) => key === device.keyOf("pencil") && this.#redraw());
    // An unranked game's clock runs only while its board can be seen.
    document.addEventListener("visibilitychange", () => this.#followAttention());
    // A hidden tab that follows another's game must not pause it.
    stage.switched.listen(() => document.hidden || this.#followAttention());
    let beat = Date.now();
    setInterval(() => {
      const slept = Date.now() - beat > SLEEP_MS;
      beat = Date.now();
      if (document.hidden || stage.scene !== this) return;
      if (slept) game.wake();
      else game.noteClock();
    }, BEAT_MS);
  }

  /** Put the game on the board, in place of Practice, a review or the analyser. */
  resume() {
    const { view } = this.#game;
    this.#stage.enter(view && this, view?.id);
    if (view && !view.moves) this.#stage.board.pointOut(view.start);
    this.#stage.board.focus();
  }

  /** Say how to begin, what went wrong, or what would have been quicker. Mostly there is nothing. */
  comment() {
    const { view } = this.#game;
    if (!view) return;
    const { note: words, tone } = view.commentary;
    if (view.lesson && this.#game.live) return this.#teach(view.lesson, tone !== "plain" && words);
    if (tone !== "plain" || view.lives < view.rules.lives) return note(words, { tone });
    if (view.moves) return note(this.#missed ? shortCut(this.#missed) : "");
    const strict =
      view.rules.strict && view.start && t("Only a cell that is proven safe will open.");
    const start = view.start ? t("Start at the green tick.") : words;
    note(
      [view.day && `${gameName(view)}.`, start, strict, tapWords(this.#stage)]
        .filter(Boolean)
        .join(" "),
    );
  }

  /**
   * @param {string} name
   * @param {Partial<Picture> | null} layer
   */
  setLayer(name, layer) {
    if (layer) this.#layers.set(name, layer);
    else if (!this.#layers.delete(name)) return;
    this.#redraw();
  }

  /** @returns {Picture} */
  picture() {
    const { view, position, pending } = this.#game;
    const shown = {
      position,
      ticks: view?.ticks,
      lines: Math.max(view?.rules.lines[1] ?? 0, position.clues.length),
      origin: view?.last?.cell,
    };
    if (view?.layout) {
      const marks = { ...layoutMarks(position, view.layout), target: view.last?.wrong_flags ?? [] };
      return overlaid(
        { ...shown, marks, locked: true, numbered: this.#layers.has("cause") },
        ...this.#layers.values(),
      );
    }
    const marks = {
      start: view?.start && !view.moves && !view.lesson ? [view.start] : [],
      pending: pending.filter(({ kind }) => !kind.endsWith("flag")).map(({ cell }) => cell),
      changed: view?.last?.renumbered ?? [],
      maybe: view ? this.#pencil.cells(view).filter((cell) => faceAt(position, cell) === "H") : [],
      spent: spent(position),
    };
    const ready = position.clues
      .filter((clue) => restOfLine(position, clue)?.length)
      .map(({ axis, index }) => /** @type {Line} */ ([axis, index]));
    const why = pending.length || this.#layers.size ? null : view?.last?.why;
    const step = why ?? (this.#layers.size ? null : view?.lesson?.guide);
    const lit = step ? stepLayer(step) : {};
    lit.marks = { ...lit.marks, ...(why ? { could: why.could } : { mine: [] }) };
    // Their words name cells.
    const numbered = this.#layers.has("hint") || view?.last?.reshuffled || !!(step ?? view?.lesson);
    return overlaid({ ...shown, marks, ready, numbered }, lit, ...this.#layers.values());
  }

  /** @param {Cell} cell */
  dig(cell) {
    const { position } = this.#game;
    const face = faceAt(position, cell);
    if (face === "0" && canChord(position, cell)) this.#learn("corners");
    const onReadyLine = this.#stage.board.picture.ready?.some(
      ([axis, index]) => cell[axis === "row" ? 0 : 1] === index,
    );
    const missed = onReadyLine ? "line" : touchesEmpty(position, cell) && "corners";
    this.#missed = face === "H" && missed && !this.#device.settings[missed] ? missed : null;
    this.#game.play({ kind: isCovered(face) ? "reveal" : "chord", cell });
  }

  /** @param {Cell} cell */
  flag(cell) {
    const { view, position } = this.#game;
    const face = faceAt(position, cell);
    if (!view || !isCovered(face)) return;
    this.#pencil.set(view, cell, false);
    this.#game.play({ kind: face === "F" ? "unflag" : "flag", cell });
  }

  /** @param {Cell} cell */
  pencil(cell) {
    const { view, position } = this.#game;
    if (!view || faceAt(position, cell) !== "H") return;
    const marked = !this.#pencil.has(view, cell);
    this.#pencil.set(view, cell, marked);
    announce(marked ? t("Maybe a mine") : tp("a cell is", "hidden"));
    this.#redraw();
  }

  /**
   * Open the rest of the first of these lines whose flags give its clue.
   * @param {Line[]} lines
   */
  line(...lines) {
    const { position, pending } = this.#game;
    const rests = lines
      .flatMap((line) => clueOf(position, ...line) ?? [])
      .map((clue) => restOfLine(position, clue));
    const rest = rests.find((cells) => cells?.length);
    if (!rest) return void (rests.includes(null) && note(shortCut("line"), { tone: "strong" }));
    this.#learn("line");
    const asked = pending.filter(({ kind }) => kind === "reveal").map(({ cell }) => `${cell}`);
    const cells = rest.filter((cell) => !asked.includes(`${cell}`));
    const kind = /** @type {const} */ ("reveal");
    this.#game.play(...cells.map((cell, at) => ({ kind, cell, joined: at > 0 })));
  }

  /**
   * @param {string} key
   * @param {Cell} cell
   */
  key(key, [row, col]) {
    if (key === "l" && this.#game.live) this.line(["row", row], ["col", col]);
    this.shortcuts.get(key)?.();
    return key === "l" || this.shortcuts.has(key);
  }

  /** @param {"corners" | "line"} name a short cut that the player has taken, and needs no telling of */
  #learn(name) {
    this.#missed = null;
    if (!this.#device.settings[name]) this.#device.saveSettings({ [name]: true });
  }

  /**
   * A lesson's idea stays on show. A guided position gives it first, and then each step's reason.
   * @param {import("../state/view.js").Lesson} lesson
   * @param {string | false} fault what went wrong with the latest move
   */
  #teach(lesson, fault, inFull = !lesson.guide?.first) {
    const { name, text, guide, technique } = lesson;
    const deeds = {
      flag: t("Flag the ringed cell."),
      unflag: t("Take that flag off."),
      reveal: t("Dig the ringed cell."),
    };
    const words = [
      fault || (guide && inFull ? guide.text : t("{name}: {idea}", { name, idea: text })),
      guide && !fault && deeds[guide.move],
      guide && technique === "full-number" && tapWords(this.#stage),
    ];
    const actions = [
      !inFull && button(t("Why?"), () => this.#teach(lesson, false, true), { kind: "small" }),
      button(t("Skip"), () => this.skipped.send(), { kind: "small" }),
    ];
    note(words.filter(Boolean).join(" "), { tone: fault ? "bad" : "strong", actions });
  }

  #redraw() {
    if (this.#stage.scene === this) this.#stage.redraw();
  }

  #followAttention() {
    this.#game.attend(!document.hidden && this.#stage.scene === this);
  }
}

/** @param {"corners" | "line"} name */
export function shortCut(name) {
  return name === "line"
    ? t("Once a line's mines are flagged, press its clue to open the rest.")
    : t("Dig an empty cell to open its diagonals.");
}

/**
 * @param {number} count
 * @param {"life" | "resigned" | "tab"} cause
 */
function droppedWords(count, cause) {
  if (cause === "resigned") return t("You gave this game up, so it takes no more moves.");
  const why = cause === "life" ? "" : `${t("Another tab has played on.")} `;
  return why + tn("One move was not played.", "{count} moves were not played.", count);
}

/**
 * A finished game's mines, whether they are all that is left, and the flags that were wrong.
 * @param {Position} position
 * @param {string[]} layout
 * @returns {Marks}
 */
export function layoutMarks(position, layout) {
  const mined = (/** @type {number} */ index) => {
    const [row, col] = cellAt(position, index);
    return layout[row][col] === "*";
  };
  const mines = cellsWhere(position, (face, index) => isCovered(face) && mined(index));
  const unopened = cellsWhere(position, (face, index) => isCovered(face) || mined(index));
  return {
    mine: mines,
    beaten: unopened.length === mines.length ? mines : [],
    wrong: cellsWhere(position, (face, index) => face === "F" && !mined(index)),
  };
}
