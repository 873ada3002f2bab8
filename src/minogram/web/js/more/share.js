/** Passing a finished game on: its deal as a link, its result as text, and its replay as a file. */

import { button, h } from "../dom.js";
import { SLOW } from "../net/api.js";
import { t } from "../text/text.js";
import { openDialog, unlessMovedOn } from "../ui/dialog.js";
import { entry } from "../ui/forms.js";
import { saveJson } from "./files.js";

/** @import { Page } from "../start.js" */

/**
 * @param {Page} page
 * @param {string} id
 */
export async function share({ api }, id) {
  /** @type {[{code: string}, import("../state/view.js").View]} */
  const [{ code }, { result, day }] = await unlessMovedOn(
    Promise.all([api.get(`games/${id}/share`, SLOW), api.get(`games/${id}`)]),
  );
  const board = day ? `day=${day}` : `deal=${encodeURIComponent(code)}`;
  const address = `${location.origin}${location.pathname}#${board}`;
  const link = h("input", { readonly: true, dir: "ltr", value: address });
  const lines = day ? `${result?.text} ${address}` : (result?.text ?? "");
  const text = h("textarea", { readonly: true, rows: lines.split("\n").length + 1 }, lines);
  const outcome = h("p", { role: "status", class: "faint" }, t("Neither says anything about you."));
  /** @param {HTMLInputElement | HTMLTextAreaElement} field */
  const copies = (field) => () => {
    field.select();
    // The newer clipboard interface is missing over plain http.
    const copied = document.execCommand("copy");
    outcome.textContent = copied ? t("Copied.") : t("It is selected, ready for you to copy.");
  };
  link.addEventListener("focus", () => link.select());
  openDialog(
    t("Share this game"),
    { kind: "share" },
    h("p", {}, t("Whoever opens this link plays the same mines and clues, unranked.")),
    entry(t("Link"), link),
    button(t("Copy link"), copies(link), { kind: "primary" }),
    entry(t("Your result, which gives nothing away"), text),
    button(t("Copy result"), copies(text)),
    outcome,
  );
}

/**
 * @param {Page} page
 * @param {string} id
 */
export async function download({ api }, id) {
  saveJson(`minogram-${id.slice(-8)}.json`, await api.get(`games/${id}/replay`, SLOW));
}
