/** Files that the player opens, drops or saves. The engine reads them, so they travel as they are. */

import { h } from "../dom.js";
import { Refusal } from "../net/api.js";

const MOST_BYTES = 380_000; // what fits in a request once it is encoded

/**
 * @param {string} label
 * @param {(file: File) => void} take
 */
export function fileButton(label, take) {
  const change = () => {
    if (input.files?.[0]) take(input.files[0]);
    input.value = "";
  };
  const input = h("input", { type: "file", change });
  return h("label", { class: "button file" }, label, input);
}

/**
 * @param {HTMLElement} zone
 * @param {(file: File) => void} take
 * @param {AbortSignal} [signal] ends the listening
 */
export function acceptDrops(zone, take, signal) {
  /** @param {DragEvent} event */
  const handle = (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    event.stopPropagation();
    zone.classList.toggle("dropping", event.type === "dragover");
    if (event.type === "drop" && event.dataTransfer.files[0]) take(event.dataTransfer.files[0]);
  };
  for (const type of /** @type {const} */ (["dragover", "dragleave", "drop"]))
    zone.addEventListener(type, handle, { signal });
}

/**
 * @param {Blob} file
 * @returns {Promise<string>}
 */
export async function base64Of(file, mostBytes = MOST_BYTES) {
  if (file.size > mostBytes) throw new Refusal({ code: "too_large" });
  const bytes = new Uint8Array(await file.arrayBuffer());
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}

/**
 * @param {string} name
 * @param {unknown} data
 */
export function saveJson(name, data) {
  const file = new Blob([`${JSON.stringify(data)}\n`], { type: "application/json" });
  const href = URL.createObjectURL(file);
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000); // Safari reads it only once asked to
}
