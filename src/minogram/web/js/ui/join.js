/** The form that comes before the first game. */

import { button, fill, h, setVars } from "../dom.js";
import { Refusal, sleep } from "../net/api.js";
import { plainDigits, t, tn, tp } from "../text/text.js";
import { earlierClaims } from "./claims.js";
import { openDialog } from "./dialog.js";
import { checkbox, entry, form, languageChoice, showFaults, valuesOf } from "./forms.js";

/** @import { Page } from "../start.js" */
/** @import { Question } from "../state/session.js" */

const KIOSK_POLL_MS = 5000;
const CHECK_MS = 1500; // a slow look for a typo does not hold up the game
const ADDRESS =
  /((?:https?:\/\/|www\.)[^\s<>"。、，（）]*[^\s<>"。、，（）.,;:!?')\]]|[\w.+-]+@[\w-]+(?:\.[\w-]+)+)/i;

/**
 * @param {Page} page
 * @param {() => void} goOn called when the player has joined, or the form is out of date
 * @param {Refusal} [refusal] what the form that this one replaces was told
 */
export function askDetails(page, goOn, refusal) {
  const { session, details } = page;
  const { title, notice, attempts, questions = [], logo, accent } = session.event;
  const shown = JSON.stringify(session.event);
  const typos = new Typos(page, field(page, "email", "email"));
  const oneName = checkbox(t("I have only one name"), "", input(page, "one_name"));
  oneName.hidden = !details.one_name && !refusal?.fields.last_name;
  let sending = false;

  /** @param {Record<string, string>} values */
  const send = async (values) => {
    if (await typos.isNew()) return;
    sending = true;
    try {
      await session.join(bodyOf(values, questions));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (error.fields.last_name && !values.last_name.trim()) oneName.hidden = false;
      if (error.code === "closed" || questions.length || !Object.keys(error.fields).some(isOwn))
        await session.load();
      if (JSON.stringify(session.event) === shown) throw error;
      return replace(error);
    } finally {
      sending = false;
    }
    page.details = {};
    close();
    goOn();
  };
  const fields = form(
    tp("the button under the form", "Play"),
    send,
    h(
      "div",
      { class: "columns" },
      entry(t("First name"), field(page, "first_name", "given-name")),
      entry(t("Last name"), field(page, "last_name", "family-name")),
    ),
    oneName,
    typos.element,
    ...questions.map((question) => questionField(page, question)),
    h("p", { class: "notice faint", dir: "auto" }, ...linked(notice)),
  );
  const keep = () => {
    const marks = questions.map(({ id, wording }) => [`${id} wording`, wording]);
    page.details = { ...valuesOf(fields), ...Object.fromEntries(marks) };
  };
  fields.addEventListener("input", keep);

  /** @param {Refusal} [error] */
  const replace = (error) => {
    const focused = document.activeElement?.getAttribute("name");
    keep();
    close();
    if (!session.event.open) return goOn();
    askDetails(page, goOn, error);
    if (focused && !error) document.getElementsByName(focused)[0]?.focus();
  };
  const poll = setInterval(() => session.kiosk && session.load().catch(() => {}), KIOSK_POLL_MS);
  const deaf = session.changed.listen(() => {
    const covered = fields.closest("dialog")?.matches(":has(~ dialog)");
    if (!sending && !covered && JSON.stringify(session.event) !== shown) replace();
  });
  const closed = () => {
    clearInterval(poll);
    deaf();
  };
  let lead = t("Minesweeper crossed with Picross.");
  if (session.earlier) lead = t("A new event has begun. Join again to play.");
  else if (session.ended && !session.kiosk)
    lead = t("Your details have been erased or forgotten. Enter them again to play.");
  const close = openDialog(
    title,
    { kind: logo ? "join branded" : "join", fixed: true, info: true, closed },
    logo && h("img", { class: "logo", src: logo, alt: "" }),
    h("p", {}, lead, " ", attempts !== null && attemptsWords(attempts)),
    earlierClaims(page),
    languageChoice(page.languages, () => replace()),
    fields,
  );
  const dialog = /** @type {HTMLElement} */ (fields.closest("dialog"));
  if (accent) setVars(dialog, { brand: accent.background, "on-brand": accent.text });
  if (refusal) showFaults(fields, refusal);
}

/**
 * Ask the required questions that a deal was refused for. Says whether it may be tried again.
 * @param {Page} page
 * @param {Refusal} refusal
 * @returns {Promise<boolean>}
 */
export async function askNewQuestions(page, refusal) {
  await page.session.load();
  const asked = (page.session.event.questions ?? []).filter(({ id }) => id in refusal.fields);
  if (!asked.length) throw refusal;
  return new Promise((done) => {
    /** @param {Record<string, string>} values */
    const send = async (values) => {
      await page.api.post("answers", { answers: answersOf(values, asked) }).catch(async (error) => {
        const before = JSON.stringify(page.session.event);
        await page.session.load();
        if (JSON.stringify(page.session.event) === before) throw error; // or ask in the new words
      });
      done(true);
      close();
    };
    const fields = asked.map((question) => questionField(page, question));
    const close = openDialog(
      t("Before you play"),
      { closed: () => done(false) },
      h("p", {}, t("The organiser has added this to the form.")),
      form(tp("the button under the form", "Play"), send, ...fields),
    );
  });
}

/** @param {number} count */
export function attemptsWords(count) {
  return tn("Each person has one ranked game.", "Each person has {count} ranked games.", count);
}

/** @param {string} name */
function isOwn(name) {
  return ["first_name", "last_name", "email"].includes(name);
}

/** The email field, which offers a mended address once and never insists. */
class Typos {
  #offer = h("div", { role: "status" });
  #checked = "";

  /**
   * @param {Page} page
   * @param {HTMLInputElement} field
   */
  constructor({ api }, field) {
    this.api = api;
    this.field = Object.assign(field, { inputMode: "email", autocapitalize: "none", dir: "ltr" });
    this.element = entry(t("Email"), field);
    this.element.append(this.#offer);
    field.addEventListener("input", () => fill(this.#offer));
    field.addEventListener("change", () => setTimeout(() => this.isNew(), 300));
  }

  /** Whether there is an offer that the player has not seen before. */
  async isNew() {
    const email = this.field.value.trim();
    if (email === this.#checked || !email.includes("@")) return false;
    const signal = AbortSignal.timeout(CHECK_MS);
    // Only the domain is sent, so that the address crosses the network once.
    const body = { email: email.replace(/^[^@]+/, "a") };
    const asked = this.api.post("email-check", body, { signal }).catch(() => null);
    const meant = (await Promise.race([asked, sleep(CHECK_MS)]))?.suggestion;
    const suggestion = meant && email.split("@")[0] + meant.slice(1);
    if (email !== this.field.value.trim()) return false;
    this.#checked = email;
    if (!suggestion) return false;
    const accept = () => {
      this.field.value = suggestion;
      this.field.dispatchEvent(new Event("input", { bubbles: true }));
      this.field.focus();
    };
    const words = t("Did you mean {address}?", { address: suggestion });
    fill(this.#offer, button(words, accept, { kind: "small offer" }));
    return true;
  }
}

/**
 * @param {Record<string, string>} values
 * @param {Question[]} questions
 */
function bodyOf({ first_name, last_name, email, one_name, ...others }, questions) {
  return {
    first_name,
    last_name,
    email: plainDigits(email),
    one_name: !!one_name && !last_name.trim(),
    answers: answersOf(others, questions),
  };
}

/**
 * @param {Record<string, string>} values
 * @param {Question[]} questions
 */
function answersOf(values, questions) {
  const answers = questions.map(({ id, kind, wording }) => [
    id,
    { value: kind === "tick" ? id in values : values[id], wording },
  ]);
  return Object.fromEntries(answers);
}

/**
 * @param {Page} page
 * @param {Question} question
 */
function questionField(page, { id, kind, text, required, choices, wording }) {
  const label = required
    ? text
    : tp("a question on the form", "{question} (optional)", { question: text });
  const control = kind === "choice" ? h("select", { name: id }) : input(page, id);
  control.required = required;
  if (control instanceof HTMLSelectElement) {
    const options = ["", ...choices].map((value) =>
      h("option", { value, selected: value === page.details[id] }, value),
    );
    return entry(label, fill(control, ...options));
  }
  if (kind === "text") return entry(label, control);
  // A tick agrees to the words that stood beside it, and to no others.
  control.checked &&= page.details[`${id} wording`] === wording;
  return checkbox(required ? t("{question} (required)", { question: text }) : text, "", control);
}

/**
 * @param {Page} page
 * @param {string} name
 */
function input({ details }, name) {
  const value = details[name];
  return h("input", { name, value, checked: !!value, dir: "auto", autocomplete: "off" });
}

/**
 * @param {Page} page
 * @param {string} name
 * @param {AutoFill} purpose what a browser may fill it with, except on a shared tablet
 */
function field(page, name, purpose) {
  return Object.assign(input(page, name), {
    autocomplete: page.session.kiosk ? "off" : purpose,
    autofocus: name === "first_name",
    required: true,
    spellcheck: false,
    enterKeyHint: "go",
  });
}

/**
 * Plain text, with its web and email addresses as links.
 * @param {string} text
 */
function linked(text) {
  return text.split(ADDRESS).map((part, at) => {
    if (at % 2 === 0) return part;
    const scheme = /^https?:/i.test(part) ? "" : /^www\./i.test(part) ? "https://" : "mailto:";
    return h("a", { href: scheme + part, target: "_blank", rel: "noopener", dir: "ltr" }, part);
  });
}
