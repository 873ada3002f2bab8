/** What the panels of Practice, the review and the analyser have in common. */

import { h, iconButton } from "../dom.js";
import { t } from "../text/text.js";
import { closeDialogs, runningClock } from "../ui/dialog.js";

/** @import { Page } from "../start.js" */

/**
 * @param {Page} page
 * @param {HTMLElement} heading
 */
export function panelHead(page, heading) {
  const leave = iconButton(t("Back to the game"), "close", () => page.playing.resume());
  return h("div", { class: "panel-head" }, h("div", {}, heading, runningClock()), leave);
}

/** The place where a panel speaks. */
export function panelWords() {
  return h("p", { class: "words", role: "status", tabindex: 0 });
}

/**
 * Put a scene on the board, in place of the game.
 * @param {Page} page
 * @param {import("../ui/stage.js").Scene} scene
 */
export function present({ stage }, scene) {
  closeDialogs();
  stage.enter(scene);
}
