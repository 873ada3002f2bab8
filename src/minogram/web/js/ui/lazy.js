/** Screens that load when they are first wanted, which keeps the first load small. */

import { t } from "../text/text.js";
import { confirm, unlessMovedOn } from "./dialog.js";
import { report } from "./trouble.js";

/** @import { Page } from "../start.js" */

/**
 * @typedef {object} Modules
 * @property {typeof import("../coach/helpers.js")} helpers
 * @property {typeof import("../coach/path.js")} path
 * @property {typeof import("../coach/practice.js")} practice
 * @property {typeof import("../coach/review.js")} review
 * @property {typeof import("../coach/analyser.js")} analyser
 * @property {typeof import("../more/calendar.js")} calendar
 * @property {typeof import("../more/custom.js")} custom
 * @property {typeof import("../more/details.js")} details
 * @property {typeof import("../more/history.js")} history
 * @property {typeof import("../more/home.js")} home
 * @property {typeof import("../more/import.js")} import
 * @property {typeof import("../more/settings.js")} settings
 * @property {typeof import("../more/share.js")} share
 * @property {typeof import("../more/top.js")} top
 */

const COACH = ["helpers", "path", "practice", "review", "analyser"];
/** @type {Record<string, number>} */
const failures = {};

/**
 * @template {keyof Modules} Name
 * @param {Page} page
 * @param {Name} name
 * @param {(module: Modules[Name]) => unknown} use
 */
export async function withModule(page, name, use) {
  // A browser remembers a failed import, so a later try needs another address.
  const retry = failures[name] ? `?try=${failures[name]}` : "";
  const folder = COACH.includes(name) ? "coach" : "more";
  try {
    const loading = import(`../${folder}/${name}.js${retry}`).catch(() => {
      failures[name] = (failures[name] ?? 0) + 1;
    });
    const module = await unlessMovedOn(loading);
    if (module) await use(module);
    else report(page, null);
  } catch (error) {
    report(page, error);
  }
}

/**
 * Put Practice, the analyser or a review on the board. A ranked clock runs on, so it asks.
 * @param {Page} page
 * @param {"practice" | "analyser" | "review"} name
 * @param {string} id the game to review
 */
export async function openScene(page, name, id = "") {
  const { game, stage, playing } = page;
  if (game.view?.ranked && game.view.clock_runs && stage.scene === playing) {
    const cost = t("A ranked game never pauses. The time that you spend away lowers its score.");
    if (!(await confirm(t("Leave the board?"), [cost], t("Go on")))) return;
  }
  await withModule(page, name, (module) => module.open(page, id));
}
