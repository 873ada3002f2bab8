/** The game as a scene: what the board shows of it, and the move that each gesture asks for. */

import { overlaid } from "../board/picture.js";
import { cellAt, cellsWhere, faceAt, isCovered } from "../state/position.js";
import { t, tn } from "../text/text.js";
import { dialogsChanged } from "./dialog.js";
import { announce, note, regainFocus, shrinkNote } from "./note.js";

/** @import { Marks, Picture } from "../board/picture.js" */
/** @import { Cell, Position } from "../state/position.js" */

const BEAT_MS = 500;
const SLEEP_MS = 10_000;

export class Playing {
  name = "game";
  /** @type {Map<string, () => void>} keys that work while the keyboard is on the board */
  shortcuts = new Map();

  /** @type {Map<string, Partial<Picture>>} what the coach draws over the game */
  #layers = new Map();
  #game;
  #stage;

  /**
   * @param {import("../state/game.js").Game} game
   * @param {import("./stage.js").Stage} stage
   */
  constructor(game, stage) {
    this.#game = game;
    this.#stage = stage;
    game.began.listen(({ start }) => {
      this.#layers.clear();
      this.comment();
      this.resume();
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
    matchMedia("(orientation: portrait)").addEventListener("change", shrinkNote);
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
    addEventListener("popstate", () => stage.scene && stage.scene !== this && this.resume());
  }

  /** Put the game on the board, in place of the tutorial, a review or the analyser. */
  resume() {
    const { view } = this.#game;
    if (history.state?.scene) history.replaceState({}, "");
    shrinkNote();
    this.#stage.enter(view && this, view?.id);
    if (view && !view.moves) this.#stage.board.pointOut(view.start);
    this.#stage.board.focus();
  }

  /** Show what the engine says of the game. */
  comment() {
    const said = this.#game.view?.commentary;
    if (said) note(said.note, { tone: said.tone });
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
    if (view?.layout) {
      const marks = { ...layoutMarks(position, view.layout), target: view.last?.wrong_flags ?? [] };
      return { position, ticks: view.ticks, marks, locked: true };
    }
    const marks = {
      start: view?.start && !view.moves ? [view.start] : [],
      pending: pending.filter(({ kind }) => !kind.endsWith("flag")).map(({ cell }) => cell),
      changed: view?.last?.renumbered ?? [],
    };
    return overlaid({ position, ticks: view?.ticks, marks }, ...this.#layers.values());
  }

  /** @param {Cell} cell */
  dig(cell) {
    const covered = isCovered(faceAt(this.#game.position, cell));
    this.#game.play({ kind: covered ? "reveal" : "chord", cell });
  }

  /** @param {Cell} cell */
  flag(cell) {
    const face = faceAt(this.#game.position, cell);
    if (isCovered(face)) this.#game.play({ kind: face === "F" ? "unflag" : "flag", cell });
  }

  /** @param {string} key */
  key(key) {
    this.shortcuts.get(key)?.();
    return this.shortcuts.has(key);
  }

  #redraw() {
    if (this.#stage.scene === this) this.#stage.redraw();
  }

  #followAttention() {
    this.#game.attend(!document.hidden && this.#stage.scene === this);
  }
}

/**
 * @param {number} count
 * @param {"life" | "resigned" | "tab"} cause
 */
function droppedWords(count, cause) {
  if (cause === "resigned") return t("You gave this game up, so it takes no more moves.");
  const why = cause === "life" ? t("The board has changed.") : t("Another tab has played on.");
  return `${why} ${tn("One move was not played.", "{count} moves were not played.", count)}`;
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
