/** The review: a finished game, one move at a time, each with the coach's verdict. */

import { placeOf } from "../board/cells.js";
import { overlaid } from "../board/picture.js";
import { button, fill, h, iconButton, withWholeClues } from "../dom.js";
import { SLOW } from "../net/api.js";
import { parsePosition } from "../state/position.js";
import { t, tn, tp } from "../text/text.js";
import { dealAfterAsking } from "../ui/dealing.js";
import { unlessMovedOn } from "../ui/dialog.js";
import { openScene } from "../ui/lazy.js";
import { layoutMarks } from "../ui/playing.js";
import { report } from "../ui/trouble.js";
import { focusOf, stepLayer } from "./layers.js";
import { panelHead, panelWords, present } from "./panel.js";

/** @import { Page } from "../start.js" */
/** @import { Move, View } from "../state/view.js" */
/** @import { Cell } from "../state/position.js" */
/**
 * @typedef {object} Judged
 * @property {keyof typeof LOOKS} verdict
 * @property {boolean} fatal
 * @property {number} chance of a mine
 * @property {string} text
 * @property {string} position as it was before the move
 * @property {Cell[]} safe
 * @property {import("./layers.js").Step | null} cause why the move hit a mine
 * @property {import("./layers.js").Step[]} steps
 */
/** @typedef {Move & Judged} Verdict */

const LOOKS = { proven: "good", "forced guess": "warn", "needless risk": "bad", flag: "none" };

/**
 * @param {Page} page
 * @param {string} id
 */
export async function open(page, id) {
  const review = new Review(page, await unlessMovedOn(page.api.get(`games/${id}`)));
  present(page, review);
  await review.load();
}

class Review {
  name = "review";
  harmless = true;
  #heading = h("h2", {}, tp("a finished game", "Review"));
  #words = fill(panelWords(), t("Looking at each move…"));
  #tally = h("p", { class: "tally" });
  #bars = h("div", { "aria-hidden": "true" });
  #slider = h("input", {
    type: "range",
    value: 0,
    "aria-label": tp("in a game", "Move"),
    input: () => this.#turnTo(this.#slider.valueAsNumber),
  });
  #why = button("", () => this.#turnTo(this.#at, this.#stepAt + 1), { kind: "small primary" });
  #playOn = button(t("Play on from here"), () => this.#deal(), { kind: "small" });
  #retry = button(t("Try again"), () => this.load().catch((error) => report(this.page, error)), {
    kind: "small primary",
  });

  /** @type {(Verdict | undefined)[]} with gaps until every page has come */
  #moves = [];
  /** The move on show. One past the last stands for the end of the game. */
  #at = 0;
  /** The step on show of the fatal move's proof, or -1. */
  #stepAt = -1;
  /** Whether the player has begun to step through, so that an arriving page must not move them. */
  #steered = false;
  /** @type {import("../board/picture.js").Picture | undefined} stays up while a move is awaited */
  #latest;

  /**
   * @param {Page} page
   * @param {View} view
   */
  constructor(page, view) {
    this.page = page;
    this.view = view;
    this.#moves = Array.from({ length: view.turn });
    this.#slider.max = String(view.turn);
    this.#why.hidden = this.#playOn.hidden = this.#retry.hidden = true;
    this.panel = [
      panelHead(page, this.#heading),
      this.#words,
      h("div", { class: "actions" }, this.#playOn, this.#why, this.#retry),
      h(
        "div",
        { class: "stepper", dir: "ltr" },
        iconButton(t("Previous move"), "back", () => this.#turnTo(this.#at - 1)),
        h("div", { class: "timeline" }, this.#bars, this.#slider),
        iconButton(t("Next move"), "next", () => this.#turnTo(this.#at + 1)),
      ),
      this.#tally,
    ];
  }

  get #move() {
    return this.#moves[this.#at];
  }

  /** What has come stays after a failure, and the rest can be asked for again. */
  async load() {
    this.#retry.hidden = true;
    this.#slider.focus();
    this.#show();
    try {
      await this.#fetch();
    } catch (error) {
      if (this.page.stage.scene !== this) return;
      this.#retry.hidden = false;
      this.#show();
      throw error;
    }
  }

  /** Fetch the verdicts and show them as they come: the first, the one that is awaited, the rest. */
  async #fetch() {
    const moves = this.#moves;
    const fatal = this.view.status === "lost" && !this.view.resigned ? moves.length - 1 : 0;
    for (let start = moves.indexOf(undefined); start >= 0;) {
      const answer = await this.page.api.get(`games/${this.view.id}/review?start=${start}`, SLOW);
      if (this.page.stage.scene !== this || !answer.moves.length) return;
      moves.splice(start, answer.moves.length, ...answer.moves);
      if (!this.#steered && moves[fatal]) this.#at = fatal;
      this.#drawTotals();
      this.#show();
      const awaited = this.#steered ? this.#at : fatal;
      start = awaited < moves.length && !moves[awaited] ? awaited : moves.indexOf(undefined);
    }
  }

  picture() {
    const move = this.#move;
    if (move) {
      const step = move.steps[this.#stepAt] ?? move.cause;
      return (this.#latest = overlaid(
        { position: parsePosition(move.position), marks: { safe: move.safe }, locked: true },
        step ? stepLayer(step) : { marks: { target: [move.cell] } },
      ));
    }
    if (this.#latest && this.#at < this.#moves.length) return this.#latest;
    const position = parsePosition(this.view.position);
    return { position, marks: layoutMarks(position, this.view.layout ?? []), locked: true };
  }

  dig() {}

  flag() {}

  relabel() {
    openScene(this.page, "review", this.view.id);
  }

  #deal() {
    dealAfterAsking(this.page, { again: this.view.id, turn: this.#at });
  }

  /**
   * @param {number} at
   * @param {number} stepAt
   */
  #turnTo(at, stepAt = -1) {
    this.#steered = true;
    this.#at = Math.max(0, Math.min(this.#moves.length, at));
    this.#stepAt = this.#move?.steps[stepAt] ? stepAt : -1;
    this.#show();
  }

  #show() {
    const { stage, session } = this.page;
    const [move, total] = [this.#move, this.#moves.length];
    const step = move?.steps[this.#stepAt];
    const ended = this.#at === total;
    const number = this.#at + 1;
    const title = ended ? t("The end") : t("Move {number} of {total}", { number, total });
    fill(this.#heading, title);
    this.#slider.value = String(this.#at);
    this.#slider.setAttribute("aria-valuetext", title);
    this.#playOn.hidden = !move || !session.event.practice;
    this.#why.hidden = !move?.steps.length;
    const more = move?.steps[this.#stepAt + 1] ? tp("step", "Next") : tp("step", "Done");
    const blamed = String(move?.cause?.target);
    const isLong = move?.steps.some(({ target }) => String(target) === blamed);
    fill(this.#why, step ? more : isLong ? t("Why?") : t("What was safe?"));
    if (move) fill(this.#words, ...(step ? withWholeClues(step.text) : verdictWords(move)));
    else if (ended) fill(this.#words, this.view.commentary.note);
    else if (this.#retry.hidden) fill(this.#words, t("Looking at each move…"));
    else fill(this.#words, t("The rest of the review could not be loaded."));
    stage.redraw();
    if (move) stage.board.pointOut((step && focusOf(step)) ?? move.cell);
  }

  #drawTotals() {
    const looks = this.#moves.map((move) => (move ? LOOKS[move.verdict] : "awaited"));
    fill(this.#bars, ...looks.map((look) => h("span", { class: look })));
    if (looks.includes("awaited")) return;
    const [proven, forced, needless] = ["good", "warn", "bad"].map(
      (look) => looks.filter((each) => each === look).length,
    );
    fill(
      this.#tally,
      proven > 0 && badge("good", tn("{count} proven move", "{count} proven moves", proven)),
      forced > 0 && badge("warn", tn("{count} forced guess", "{count} forced guesses", forced)),
      needless > 0 && badge("bad", tn("{count} mistake", "{count} mistakes", needless)),
    );
  }
}

/** @param {Verdict} move */
function verdictWords({ verdict, kind, cell, fatal, chance, cause, text }) {
  const place = placeOf(cell);
  const labels = {
    proven: tp("a move is", "Proven"),
    "forced guess": t("Forced guess"),
    "needless risk": chance === 1 ? t("Certain mine") : t("Avoidable guess"),
    flag: tp("a move is", "No risk"),
  };
  const deeds = {
    reveal: t("Dug row {row}, column {col}.", place),
    chord: t("Opened round row {row}, column {col}.", place),
    flag: t("Flagged row {row}, column {col}.", place),
    unflag: t("Unflagged row {row}, column {col}.", place),
  };
  return [
    h("span", { class: "played" }, badge(LOOKS[verdict], labels[verdict]), " ", deeds[kind], " "),
    fatal && chance < 1 && h("strong", {}, t("It hit a mine."), " "),
    ...(cause ? [...withWholeClues(cause.text), " "] : []),
    text,
  ];
}

/**
 * @param {string} look
 * @param {string} words
 */
function badge(look, words) {
  return h("span", { class: `badge ${look}` }, words);
}
