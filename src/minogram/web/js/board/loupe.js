/** The loupe: a finger hides the small cell that it is on, so a larger copy floats above it. */

import { fill, h } from "../dom.js";
import { indexOf } from "../state/position.js";
import { t } from "../text/text.js";

/** @import { Position } from "../state/position.js" */
/** @import { Press } from "./pointer.js" */

const CLEARANCE = 36; // pixels between the finger and the loupe
const NEAR = [-1, 0, 1];

/**
 * @param {HTMLElement} loupe
 * @param {Press} press
 * @param {Position} position
 * @param {HTMLElement[]} cells
 * @param {boolean} turned
 */
export function showLoupe(loupe, { cell: [row, col], at, long }, position, cells, turned) {
  const copy = (/** @type {number} */ down, /** @type {number} */ across) => {
    const [r, c] = turned ? [row + across, col + down] : [row + down, col + across];
    const source = c >= 0 && c < position.cols ? cells[indexOf(position, [r, c])] : undefined;
    const kinds = `${source?.className ?? "cell off"}${down || across ? "" : " centre"}`;
    const face = source?.dataset.face;
    return h("div", {
      class: kinds,
      "data-face": long && !down && !across && face === "H" ? "F" : face,
    });
  };
  const rows = NEAR.map((down) => h("div", {}, ...NEAR.map((across) => copy(down, across))));
  const caption = t("Row {row} · Col {col}", { row: row + 1, col: col + 1 });
  const copies = h("div", { class: "cells" }, ...rows);
  fill(loupe, copies, h("p", { dir: "auto" }, caption)).hidden = false;
  place(loupe, at.x, at.y);
}

/**
 * Above the finger, or beside it where there is no room above.
 * @param {HTMLElement} loupe
 * @param {number} x
 * @param {number} y
 */
function place(loupe, x, y) {
  const half = loupe.offsetWidth / 2 + 4;
  const top = y - CLEARANCE - loupe.offsetHeight;
  const aside = top < 0 ? (x > innerWidth / 2 ? -1 : 1) * (half + CLEARANCE) : 0;
  loupe.style.left = `${Math.max(half, Math.min(innerWidth - half, x + aside))}px`;
  loupe.style.top = `${Math.max(4, top)}px`;
}
