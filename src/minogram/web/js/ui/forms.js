/** Form fields, and forms whose faults show beside the field that has them. */

import { h, icon } from "../dom.js";
import { Refusal } from "../net/api.js";
import { gradeNames } from "../text/names.js";
import { language, t, tp } from "../text/text.js";

/** @import { Child } from "../dom.js" */

const COMPOSING = 229; // Safari's only sign that Enter has just ended a composition
let made = 0;

/**
 * A labelled control, with a place for its error.
 * @param {string} label
 * @param {HTMLElement} control
 */
export function entry(label, control) {
  control.id = `entry-${++made}`;
  const name = h("label", { for: control.id }, h("bdi", {}, label));
  return h("div", { class: "entry" }, name, control, errorOf(control));
}

/**
 * @param {string} label
 * @param {string} detail
 * @param {HTMLInputElement} box
 */
export function checkbox(label, detail, box) {
  box.type = "checkbox";
  box.id = `entry-${++made}`;
  const words = h("span", {}, h("bdi", {}, label), " ", detail && h("small", {}, detail));
  return h("div", { class: "entry" }, h("label", { class: "check" }, box, words), errorOf(box));
}

/** @param {HTMLElement} control */
function errorOf(control) {
  control.setAttribute("aria-describedby", `${control.id}-error`);
  return h("p", { class: "error", id: `${control.id}-error` });
}

/**
 * A strip of radio buttons.
 * @param {string} name
 * @param {string} legend
 * @param {Record<string, Child>} options each value's label
 * @param {string} chosen
 * @param {(value: string) => void} [choose]
 */
export function choices(name, legend, options, chosen, choose) {
  const labels = Object.entries(options).map(([value, label]) => {
    const change = () => choose?.(value);
    const checked = value === chosen;
    return h("label", {}, h("input", { type: "radio", name, value, checked, change }), label);
  });
  return h("fieldset", {}, h("legend", {}, legend), h("div", { class: "choices" }, ...labels));
}

/**
 * @param {string} chosen
 * @param {(grade: string) => void} choose
 */
export function gradeChoices(chosen, choose) {
  const options = { "": tp("difficulty", "Any"), ...gradeNames() };
  return choices("grade", t("Difficulty of a fair deal"), options, chosen, choose);
}

/**
 * The choice of language, if there is more than one.
 * @param {import("../text/languages.js").Languages} languages
 * @param {() => void} chosen
 */
export function languageChoice(languages, chosen) {
  const options = Object.entries(languages.names).map(([code, name]) =>
    h("option", { value: code, lang: code, selected: code === language.code }, name),
  );
  const change = async () => {
    if (await languages.choose(list.value)) chosen();
    else list.value = language.code;
  };
  const list = h("select", { "aria-label": t("Language"), change }, ...options);
  return options.length > 1 && h("div", { class: "language" }, icon("globe"), list);
}

/**
 * A large button with lines of detail.
 * @param {Child} picture
 * @param {string} label
 * @param {string[]} details
 * @param {() => void} click
 */
export function card(picture, label, details, click) {
  const lines = details.flatMap((detail) => [" ", h("small", {}, detail)]);
  return h(
    "button",
    { type: "button", class: "card", click },
    typeof picture === "string" ? icon(picture) : picture,
    h("span", {}, label, ...lines),
  );
}

/**
 * A form that is sent once at a time, and shows the engine's refusal in place.
 * @param {string} action the words on its button
 * @param {(values: Record<string, string>) => Promise<unknown>} send
 * @param {Child[]} fields
 */
export function form(action, send, ...fields) {
  const element = h(
    "form",
    { novalidate: true, submit, keydown, input },
    ...fields,
    h("p", { class: "error", role: "alert" }),
    h("button", { class: "primary" }, action),
  );

  /** @param {{target: HTMLElement}} event a fault is of what was sent, so an edit takes it away */
  function input({ target }) {
    if (target.getAttribute("aria-invalid") === "true") setFault(target, "");
    element.querySelector(":scope > [role=alert]")?.replaceChildren();
  }

  /** @param {KeyboardEvent} event */
  function keydown(event) {
    const composing = event.isComposing || event.keyCode === COMPOSING;
    if (event.key === "Enter" && composing) event.preventDefault();
  }

  /** @param {Event} event */
  async function submit(event) {
    event.preventDefault();
    if (element.hasAttribute("aria-busy")) return;
    element.setAttribute("aria-busy", "true");
    try {
      await send(valuesOf(element));
    } catch (error) {
      showFaults(element, error);
    }
    element.removeAttribute("aria-busy");
  }

  return element;
}

/** @param {HTMLFormElement} element */
export function valuesOf(element) {
  return /** @type {Record<string, string>} */ (Object.fromEntries(new FormData(element)));
}

/**
 * @param {HTMLFormElement} element
 * @param {unknown} error
 */
export function showFaults(element, error) {
  const faults = error instanceof Refusal ? error.fields : {};
  for (const control of element.querySelectorAll(".entry [name]"))
    setFault(control, faults[control.getAttribute("name") ?? ""] ?? "");
  const first = /** @type {HTMLElement | null} */ (element.querySelector('[aria-invalid="true"]'));
  const alert = /** @type {Element} */ (element.querySelector(":scope > [role=alert]"));
  alert.textContent = first ? "" : messageOf(error);
  first?.focus();
}

/**
 * @param {Element} control
 * @param {string} fault
 */
function setFault(control, fault) {
  control.setAttribute("aria-invalid", String(!!fault));
  /** @type {Element} */ (control.closest(".entry")?.querySelector(".error")).textContent = fault;
}

/**
 * A sentence for any failure.
 * @param {unknown} error
 */
export function messageOf(error) {
  if (!(error instanceof Refusal)) {
    if (error) console.error(error);
  } else if (error.message) return error.message;
  else if (error.code === "too_large") return t("That file is too large.");
  return t("Something went wrong. Check the connection, and try again.");
}
