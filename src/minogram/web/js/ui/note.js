/** Words for the player: the note beside the board, the toast, and what a screen reader hears. */

import { byId, fill, withWholeClues } from "../dom.js";

/** Of the toasts that stand, the first is shown. */
const toasts = { idle: "", waiting: "", loading: "", starting: "", storage: "", news: "" };
const toastElement = byId("toast");

/**
 * @param {string} text
 * @param {{tone?: "plain" | "strong" | "bad", actions?: (HTMLElement | false)[]}} options
 */
export function note(text, { tone = "plain", actions = [] } = {}) {
  const [words, buttons] = [byId("note-text"), byId("note-actions")];
  const hadFocus = buttons.contains(document.activeElement);
  byId("note").dataset.tone = tone;
  fill(buttons, ...actions);
  if (words.textContent !== text) fill(words, ...withWholeClues(text)).scrollTop = 0;
  words.tabIndex = text ? 0 : -1;
  if (hadFocus) (buttons.querySelector("button") ?? tabStop())?.focus({ preventScroll: true });
}

/** Give the keyboard to the board if the element that had it is gone. */
export function regainFocus() {
  if (document.activeElement === document.body) tabStop()?.focus({ preventScroll: true });
}

/**
 * @param {keyof typeof toasts} kind
 * @param {string} text "" takes it down
 */
export function toast(kind, text) {
  toasts[kind] = text;
  const shown = Object.values(toasts).find(Boolean) ?? "";
  if (toastElement.textContent !== shown) toastElement.textContent = shown;
}

/** @param {string} text */
export function announce(text) {
  fill(byId("spoken"), text); // a new text node, so the same words are spoken again
}

function tabStop() {
  return /** @type {HTMLElement | null} */ (document.querySelector('.cell[tabindex="0"]'));
}
