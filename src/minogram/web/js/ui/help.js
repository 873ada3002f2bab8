/** How to play, with drawn examples: in short for a newcomer, and in full behind the info button. */

import { button, h } from "../dom.js";
import { t, tp } from "../text/text.js";
import { dealOrReport, rankedInPlay } from "./dealing.js";
import { openDialog } from "./dialog.js";
import { shortCut } from "./playing.js";

/** @import { Page } from "../start.js" */

export const FIRST_LESSON = { lesson: "full-number", step: 0 };

/** @param {Page} page */
export function showHelp(page) {
  const controls = [
    [
      tp("input device", "Mouse"),
      t("Left click digs, and right click flags."),
      t("Shift and a click pencils in a possible mine."),
      t("The middle button, or both buttons together, opens round a number."),
    ],
    [
      tp("input device", "Touch"),
      t("Tap, with the Dig and Flag buttons. A long press flags. Pinch to zoom."),
      t("Pencil marks a cell that may be a mine. It is no move."),
    ],
    [
      tp("input device", "Keys"),
      t("Arrows move, Space digs, F flags, and + and − zoom."),
      t("M pencils in a possible mine, and L opens the rest of a line."),
      t("H is a hint, O the odds, A an agent's move and P autoplay."),
      t("N chooses a new game, and F2 deals again."),
    ],
  ].flatMap(([name, ...words]) => [h("dt", {}, name), h("dd", {}, ...words.map(paragraph))]);
  const shortCuts = `${shortCut("corners")} ${shortCut("line")}`;
  const lives = t(
    "With spare lives, a mine costs a life. The move is undone, the flags come off, and the hidden mines are dealt afresh.",
  );
  openDialog(
    t("How to play"),
    { kind: "wide" },
    paragraph(t("Open every cell that is not a mine. The faster you win, the higher you score.")),
    h(
      "div",
      { class: "lessons" },
      ...lessons(),
      lesson(t("Short cuts"), null, shortCuts),
      lesson(t("Lives"), null, lives),
    ),
    h("dl", { class: "keys" }, ...controls),
    page.session.admitted && !rankedInPlay(page) && tutorial(page),
  );
}

/**
 * The rules in short, before a newcomer's first deal starts its clock.
 * @param {Page} page
 * @param {() => void} begin
 */
export function showRules(page, begin) {
  const start = button(tp("the first game", "Start"), begin, { kind: "primary" });
  start.autofocus = true;
  openDialog(
    t("The rules in short"),
    { kind: "rules", fixed: true, info: true },
    paragraph(t("Open every cell that is not a mine. The faster you win, the higher you score.")),
    h("div", { class: "lessons" }, ...lessons().slice(0, 3)),
    h("div", { class: "foot" }, h("div", { class: "actions" }, tutorial(page), start)),
  );
}

/** @param {Page} page */
function tutorial(page) {
  return button(t("Tutorial"), () => dealOrReport(page, FIRST_LESSON), { picture: "learn" });
}

function lessons() {
  return [
    lesson(
      t("Numbers"),
      sample(t("A flagged mine with a 1 in each open cell next to it."), ["111", "1FH"]),
      t(
        "A number counts the mines among the eight cells around it. Once it touches that many flags, press it to open the rest.",
      ),
    ),
    lesson(
      t("Line clues"),
      sample(
        t("A row with the clue 2 4: two safe cells, a mine, four safe cells and a mine."),
        ["0?F????F"],
        "2 4",
      ),
      t(
        "A golden row or column lists its blocks of safe cells, in order. Here, 2 safe cells come before 4, with at least one mine between.",
      ),
    ),
    lesson(
      t("The question mark"),
      sample(
        t("A row with the clue 3, whose cells all show a question mark."),
        ["HFH", "???"],
        "3",
      ),
      t("On a golden line, numbers show as ?. It says only that at least one mine is next to it."),
    ),
    lesson(
      t("Empty cells"),
      sample(
        t("An empty cell with open cells beside and below it, and a hidden cell on its diagonal."),
        ["01H", "1HH"],
      ),
      t(
        "In Minogram an empty cell opens up, down, left and right. Its diagonals stay hidden, but they are safe too.",
      ),
    ),
  ];
}

/**
 * @param {string} title
 * @param {HTMLElement | null} picture
 * @param {string} text
 */
function lesson(title, picture, text) {
  return h("section", {}, h("h3", {}, title), picture, paragraph(text));
}

/** @param {string} text */
function paragraph(text) {
  return h("p", {}, text);
}

/**
 * A few cells as a picture. The clue, if there is one, belongs to the last row.
 * @param {string} description
 * @param {string[]} rows
 */
function sample(description, rows, clue = "") {
  const lines = rows.map((faces, at) => {
    const kinds = clue && at === rows.length - 1 ? "cell on-row" : "cell";
    return h("div", {}, ...[...faces].map((face) => h("div", { class: kinds, "data-face": face })));
  });
  const tab = clue && h("div", { class: "clues across" }, h("div", { class: "clue" }, clue));
  return h(
    "div",
    { class: rows.length > 1 ? "sample small" : "sample", role: "img", "aria-label": description },
    tab,
    h("div", { class: "cells" }, ...lines),
  );
}
