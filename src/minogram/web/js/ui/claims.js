/** Claim codes, each with its ranking. This browser keeps those of an event that is over. */

import { h } from "../dom.js";
import { presetName } from "../text/names.js";
import { t } from "../text/text.js";

/** @import { Page } from "../start.js" */

/**
 * @param {string | null} preset
 * @param {boolean} fair
 */
export function rankingName(preset, fair) {
  const name = presetName(preset ?? "");
  return fair
    ? t("{preset}, fair deals", { preset: name })
    : t("{preset}, random deals", { preset: name });
}

/**
 * @param {string} label
 * @param {string} code
 */
export function claimLine(label, code) {
  return h("p", { class: "claim" }, h("small", {}, label), " ", h("code", { dir: "ltr" }, code));
}

/** @param {Page} page */
export function earlierClaims({ session, device }) {
  if (session.earlier?.claims.length) device.write("earlier", session.earlier);
  else if (session.ended || session.kiosk) device.write("earlier", null);
  /** @type {import("../state/session.js").Earlier | null} */
  const kept = device.read("earlier");
  if (!kept || session.event.casual) return null;
  return h(
    "div",
    { class: "standing" },
    h("b", {}, t("Your claim code from an earlier event ({title})", { title: kept.title })),
    ...kept.claims.map(({ preset, fair, claim }) => claimLine(rankingName(preset, fair), claim)),
  );
}
