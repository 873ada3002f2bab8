/** The analyser: any position's odds and proofs, or the clues in conflict. */

import { placeOf } from "../board/cells.js";
import { keyName } from "../board/keyboard.js";
import { overlaid } from "../board/picture.js";
import { fill, h, withWholeClues } from "../dom.js";
import { acceptDrops, base64Of } from "../more/files.js";
import { Refusal, sleep, SLOW } from "../net/api.js";
import { faceAt, isCovered } from "../state/position.js";
import { number, percent, t, tn } from "../text/text.js";
import { messageOf } from "../ui/forms.js";
import { isOnLine, withFace } from "./drawing.js";
import { Editor, FACES } from "./editor.js";
import { estimateWords, oddsLayer, stepLayer } from "./layers.js";
import { panelHead, present } from "./panel.js";
import { Work } from "./work.js";

/** @import { Page } from "../start.js" */
/** @import { Cell } from "../state/position.js" */
/** @import { Odds, Step } from "./layers.js" */
/** @typedef {{position: string, odds: Odds | null, proof: Step | null, steps: Step[], conflict: Step | null}} Analysis */

const TYPING_MS = 200;
const COUNTABLE_DIGITS = 9;
const PICTURE_HEAD_BYTES = 1000;

/** @param {Page} page */
export function open(page) {
  new Analyser(page);
}

class Analyser {
  name = "analyser";
  harmless = true;
  #words = h("div", { class: "words", role: "status", tabindex: 0 });
  /** @type {Analysis | null} */
  #analysis = null;
  #asked = 0;
  #listening = new AbortController();

  /** @param {Page} page */
  constructor(page) {
    const { stage, device, session } = page;
    const { signal } = this.#listening;
    this.page = page;
    this.work = new Work(device);
    const edits = {
      change: this.#change.bind(this),
      draw: this.#draw.bind(this),
      readFile: this.#readFile.bind(this),
    };
    this.editor = new Editor(this.work, edits, session.limits);
    this.panel = [
      panelHead(page, h("h2", {}, t("Analyser"))),
      this.#words,
      ...this.editor.controls,
    ];
    present(page, this);
    const deaf = stage.changed.listen(() => this.editor.follow(stage.board.selected));
    signal.addEventListener("abort", deaf);
    acceptDrops(document.body, (file) => isBehindPopup() || edits.readFile(file), signal);
    document.addEventListener("paste", (event) => this.#paste(event), { signal });
    document.addEventListener("keydown", (event) => this.#undoKey(event), { signal });
    this.#change(() => {});
    stage.board.focus();
  }

  leave() {
    this.#listening.abort();
    this.#asked += 1;
  }

  relabel() {
    open(this.page);
  }

  picture() {
    const { odds, proof, conflict } = this.#analysis ?? {};
    const step = proof ?? conflict;
    const layers = [odds ? oddsLayer(odds) : {}, step ? stepLayer(step) : {}];
    return overlaid({ position: this.work.position }, ...layers);
  }

  /** @param {Cell} cell */
  dig(cell) {
    this.page.stage.board.select(cell);
    if (this.editor.brush) this.#paint(cell, this.editor.brush);
    else this.#analyse(this.work.sheet.unread ? undefined : cell);
  }

  /** @param {Cell} cell */
  flag(cell) {
    this.#paint(cell, faceAt(this.work.position, cell) === "F" ? "H" : "F");
  }

  /**
   * @param {string} key
   * @param {Cell} cell
   */
  key(key, cell) {
    const face = ["backspace", "delete"].includes(key) ? "H" : key.toUpperCase();
    if (FACES.includes(face)) this.#paint(cell, face);
    return FACES.includes(face);
  }

  /** @param {() => void} change */
  #change(change) {
    change();
    this.#show(null);
    this.#analyse(undefined, TYPING_MS);
  }

  /**
   * Text with a slip in it is not on the board yet, and drawing would write over it.
   * @param {() => void} change
   */
  #draw(change) {
    if (this.work.sheet.unread) this.#analyse();
    else this.#change(change);
  }

  /**
   * @param {Cell} cell
   * @param {string} face
   */
  #paint(cell, face) {
    const { work } = this;
    if (face !== "?" || isOnLine(work.position, cell))
      return this.#draw(() => work.draw(withFace(work.position, cell, face)));
    fill(
      this.#words,
      t("A ? belongs on a clue line. Give this cell's row or column a clue first."),
    );
  }

  /**
   * The engine knows a file's encodings. Text that it cannot read goes in the box to be mended.
   * It knows a picture by its first bytes, so a large one is refused as a picture too.
   * @param {File} file
   */
  async #readFile(file) {
    const isPicture = file.type.startsWith("image/");
    try {
      const bytes = await base64Of(isPicture ? file.slice(0, PICTURE_HEAD_BYTES) : file);
      const text = await this.page.api.post("analysis", { position_base64: bytes }, SLOW).then(
        (answer) => answer.position,
        async (error) => {
          const typed = isPicture ? "" : await file.text();
          if (!typed || /(?!\s)\p{Cc}/u.test(typed)) throw error;
          return typed;
        },
      );
      this.#change(() => this.work.write(text));
    } catch (error) {
      fill(this.#words, h("strong", {}, messageOf(error)));
    }
  }

  /** @param {ClipboardEvent} event */
  #paste({ target, clipboardData }) {
    if (!clipboardData || isBehindPopup()) return;
    const [text, file] = [clipboardData.getData("text"), clipboardData.files[0]];
    if (file && !text) this.#readFile(file);
    if (text && !isField(target)) this.#change(() => this.work.write(text));
  }

  /** @param {KeyboardEvent} event */
  #undoKey(event) {
    const key = (event.ctrlKey || event.metaKey) && !isField(event.target) && keyName(event);
    if ((key !== "z" && key !== "y") || isBehindPopup()) return;
    event.preventDefault();
    this.#change(() => (key === "y" || event.shiftKey ? this.work.redo() : this.work.undo()));
  }

  /**
   * Only the latest question's answer is shown.
   * @param {Cell} [cell] the cell to explain
   */
  async #analyse(cell, delay = 0) {
    const asked = ++this.#asked;
    const { text, board, unread } = this.work.sheet;
    await sleep(delay);
    if (asked !== this.#asked) return;
    try {
      const body = { position: unread ? text : board, cell };
      /** @type {Analysis} */
      const analysis = await this.page.api.post("analysis", body, SLOW);
      if (asked !== this.#asked) return;
      this.work.read(analysis.position);
      this.#show(analysis);
      fill(this.#words, ...this.#verdict(analysis, cell)).scrollTop = 0;
    } catch (error) {
      if (asked !== this.#asked) return;
      this.#show(null);
      const advice = unread && t("Mend the text below, or undo it.");
      const cause = !unread && error instanceof Refusal && error.fields.position;
      fill(this.#words, h("strong", {}, cause || messageOf(error)), " ", advice);
    }
  }

  /** @param {Analysis | null} analysis */
  #show(analysis) {
    this.#analysis = analysis;
    this.page.stage.redraw();
    this.editor.refresh();
  }

  /**
   * @param {Analysis} analysis
   * @param {Cell} [cell]
   */
  #verdict({ odds, proof, steps, conflict }, cell) {
    if (!odds) return [h("span", { class: "badge bad" }, t("Conflict")), " ", conflict?.text];
    if (steps.length > 1) return [this.#list(steps)];
    if (proof) return withWholeClues(proof.text);
    const { position } = this.work;
    const noTotal =
      Number.isNaN(position.mines) &&
      t("No mine total was given, so the chances leave it out. The proofs still hold.");
    if (!cell || !isCovered(faceAt(position, cell))) return [noTotal, " ", ...summary(odds)];
    const values = {
      ...placeOf(cell),
      percent: percent(odds.probabilities[cell[0]][cell[1]] ?? 0),
    };
    return [
      odds.exact
        ? t("Row {row}, column {col} is not settled: its chance of a mine is {percent}.", values)
        : t(
            "Row {row}, column {col} was not settled: its chance of a mine is roughly {percent}.",
            values,
          ),
      " ",
      noTotal,
    ];
  }

  /**
   * A long proof. Pressing a step lights its own clues.
   * @param {Step[]} steps
   */
  #list(steps) {
    const buttons = steps.map((proof, at) => {
      const click = () => {
        buttons.forEach((each, other) => each.setAttribute("aria-current", String(other === at)));
        this.#show(this.#analysis && { ...this.#analysis, proof });
      };
      return h("button", { type: "button", click }, h("span", {}, ...withWholeClues(proof.text)));
    });
    return h("ol", {}, ...buttons.map((each) => h("li", {}, each)));
  }
}

function isBehindPopup() {
  return document.querySelector("dialog[open]") !== null;
}

/** @param {EventTarget | null} target */
function isField(target) {
  return target instanceof Element && target.matches("input:not([type=radio]), textarea");
}

/** @param {Odds} odds */
function summary({ exact, safe, mined, log10_layouts: digits }) {
  const proven = t(
    "Cells proven safe: {safe}. Proven mines: {mined}. Numbers on hidden cells are the chance of a mine, in percent.",
    { safe: safe.length, mined: mined.length },
  );
  return [exact && digits !== null ? layouts(digits) : estimateWords(), " ", proven];
}

/** @param {number} digits the count's logarithm */
function layouts(digits) {
  if (digits < COUNTABLE_DIGITS)
    return tn("One layout fits.", "{count} layouts fit.", Math.round(10 ** digits));
  const count = `${number(10 ** (digits % 1), 1)} × 10^${Math.floor(digits)}`;
  return t("About {number} layouts fit.", { number: count });
}
