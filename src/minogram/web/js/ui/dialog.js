/** Popups. Each is made when it opens and removed when it closes. */

import { button, byId, h, iconButton } from "../dom.js";
import { Signal } from "../state/signal.js";
import { t, tp } from "../text/text.js";
import { shield } from "./shield.js";

/** @import { Child } from "../dom.js" */
/**
 * @typedef {object} Options
 * @property {string} [kind] classes for the style sheet
 * @property {boolean} [fixed] whether only the page can close it
 * @property {boolean} [firm] whether it stays open after a press outside it
 * @property {boolean} [docked] whether it stands beside the board, and leaves the page in use
 * @property {boolean} [info] whether it carries the info button, which it would otherwise cover
 * @property {() => void} [closed]
 */

/** @type {Signal<void>} */
export const infoWanted = new Signal();
/** @type {Signal<"opened" | "closed">} */
export const dialogsChanged = new Signal();

/** @type {Map<string, {close: () => void, fixed?: boolean}>} the open popups, by kind and title */
const open = new Map();
const [toast, disc] = [byId("toast"), byId("shield")];
let made = 0;

// The browser does this only for a popup that covers the page.
addEventListener("keydown", ({ key }) => {
  if (key === "Escape" && !document.querySelector("dialog:modal")) closable().at(-1)?.();
});

/**
 * Open a popup, unless it is open already, and give the function that closes it.
 * @param {string} title
 * @param {Options} options
 * @param {Child[]} body
 */
export function openDialog(title, { kind, fixed, firm, docked, info, closed }, ...body) {
  const name = `${kind} ${title}`;
  const already = open.get(name);
  if (already) return already.close;
  const heading = h("h2", { id: `dialog-${++made}`, tabindex: -1, dir: "auto" }, title);
  const infoButton = iconButton(t("Info: how to play"), "info", () => infoWanted.send());
  infoButton.classList.add("info");
  const head = h(
    "div",
    { class: "head" },
    heading,
    info && infoButton,
    !fixed && iconButton(tp("a popup", "Close"), "close", close),
    runningClock(),
  );
  const dialog = h(
    "dialog",
    { class: kind, "aria-labelledby": heading.id },
    head,
    h("div", { class: "body" }, ...body),
  );

  function close() {
    if (open.get(name)?.close !== close) return;
    open.delete(name);
    dialog.close();
    dialog.remove();
    closed?.();
    changed("closed");
  }

  const show = () => (docked ? dialog.show() : dialog.showModal());
  // A browser may close a dialog whatever its listeners say, so a fixed one reopens.
  dialog.addEventListener("close", () => (fixed && dialog.isConnected ? show() : close()));
  dialog.addEventListener("cancel", (event) => fixed && event.preventDefault());
  dialog.addEventListener("keydown", (event) => {
    // A key that is held down must not go on to press what it has brought up.
    if (event.key === "Escape" ? fixed : event.key === "Enter" && event.repeat)
      event.preventDefault();
  });
  dialog.addEventListener(
    "pointerdown",
    (event) => !fixed && !firm && isOutside(dialog, event) && close(),
  );
  open.set(name, { close, fixed });
  document.body.append(dialog);
  show();
  if (!dialog.querySelector("[autofocus]")) heading.focus();
  changed("opened");
  return close;
}

export function closeDialogs() {
  for (const { close } of [...open.values()].reverse()) close();
}

/** What closes each popup that the player may close, the top one last. */
export function closable() {
  const all = [...open.values()];
  return all.slice(all.map(({ fixed }) => !!fixed).lastIndexOf(true) + 1).map(({ close }) => close);
}

/** The player has closed the popup that asked for something, or opened another. */
export class MovedOn extends Error {}

/**
 * Wait for what a screen needs, so that on a slow link it does not come up over something else.
 * @template Value
 * @param {Promise<Value>} needed
 */
export async function unlessMovedOn(needed) {
  let moved = false;
  const value = await needed.finally(dialogsChanged.listen(() => (moved = true)));
  if (moved) throw new MovedOn();
  return value;
}

/** Where status.js shows a ranked game's clock, on a screen that covers it. */
export function runningClock() {
  return h("p", { class: "running" });
}

/**
 * Ask the player to choose. Gives the index of the answer, or -1 if the popup is closed.
 * @param {string} title
 * @param {(string | false)[]} sentences
 * @param {string[]} answers the last is the foremost
 * @returns {Promise<number>}
 */
export function ask(title, sentences, answers) {
  if (open.has(`question ${title}`)) return Promise.resolve(-1);
  return new Promise((answer) => {
    const buttons = answers.map((label, at) => {
      const choose = () => {
        answer(at);
        close();
      };
      return button(label, choose, { kind: at === answers.length - 1 ? "primary" : undefined });
    });
    const close = openDialog(
      title,
      { kind: "question", closed: () => answer(-1) },
      ...sentences.map((sentence) => sentence && h("p", {}, sentence)),
      h("div", { class: "actions" }, ...buttons),
    );
  });
}

/**
 * Ask before something that cannot be undone.
 * @param {string} title
 * @param {(string | false)[]} sentences
 * @param {string} yes
 */
export async function confirm(title, sentences, yes) {
  return (await ask(title, sentences, [t("Cancel"), yes])) === 1;
}

/** @param {"opened" | "closed"} how */
function changed(how) {
  // Outside the top popup these would be covered, and silent to a screen reader.
  const top = [...document.querySelectorAll("dialog[open]")].at(-1);
  (top ?? byId("side")).prepend(toast);
  (top ?? document.body).append(disc);
  shield();
  dialogsChanged.send(how);
}

/**
 * @param {HTMLElement} dialog
 * @param {MouseEvent} event
 */
function isOutside(dialog, { target, clientX: x, clientY: y }) {
  const { left, right, top, bottom } = dialog.getBoundingClientRect();
  return target === dialog && (x < left || x > right || y < top || y > bottom);
}
