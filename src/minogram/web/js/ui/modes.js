/** Choosing a game: a preset, a daily board, custom rules or an imported board. */

import { h } from "../dom.js";
import { presetName } from "../text/names.js";
import { t, tn, tp } from "../text/text.js";
import { costNotice, costOfDeal, dealOrReport, leadingPreset, spendsAttempt } from "./dealing.js";
import { openDialog } from "./dialog.js";
import { card, checkbox, gradeChoices } from "./forms.js";
import { attemptsWords } from "./join.js";
import { withModule } from "./lazy.js";
import { waitingGames } from "./waiting.js";

/** @import { Page } from "../start.js" */

const PRESETS = ["minogram", "mini", "midi", "beginner", "intermediate", "expert"];

/** @param {Page} page */
export function showModes(page) {
  const { event, presets } = page.session;
  const { view } = page.game;
  const isClassic = (/** @type {string} */ name) => !presets[name].lines[1];
  const lead = leadingPreset(page);
  const offered = event.offered ?? PRESETS.filter((name) => name in presets);
  const fair = h("input", {
    checked: !!view?.rules.fair && !!view.preset && isClassic(view.preset),
  });
  const strict = h("input", { checked: view?.mode === "strict" });
  let grade = "";

  /** @param {string} preset */
  const choice = (preset) => {
    const { rows, cols, mines } = presets[preset];
    const size = tp("a board's size", "{rows} × {cols}", { rows, cols });
    const wanted = () => ({
      preset,
      fair: (isClassic(preset) && (fair.checked || !!grade)) || strict.checked || undefined,
      strict: strict.checked || undefined,
      grade: grade || undefined,
    });
    const play = () => dealOrReport(page, wanted());
    const details = [size, tn("{count} mine", "{count} mines", mines)];
    if (preset !== lead) return card(null, presetName(preset), details, play);
    const picture = h("img", { src: "static/icon.svg", alt: "", width: 44, height: 44 });
    const about = isClassic(preset) ? details : [t("Minesweeper with line clues"), size];
    return Object.assign(card(picture, presetName(preset), about, play), {
      className: "card lead",
    });
  };
  /** @param {string[]} names */
  const strip = (names) => names.length > 0 && h("div", { class: "cards" }, ...names.map(choice));
  const others = offered.filter((name) => name !== lead);
  /** @param {"calendar" | "custom" | "import"} name */
  const opens = (name) => () => withModule(page, name, (module) => module.open(page));
  const practice = [
    card("day", t("Daily board"), [], () => dealOrReport(page, { daily: true })),
    card("calendar", t("Calendar"), [], opens("calendar")),
    card("tune", tp("kind of game", "Custom"), [], opens("custom")),
    card("save", tp("a board or a replay", "Import"), [], opens("import")),
  ];
  const smallPrint = [
    !spendsAttempt(page) && costOfDeal(page),
    event.practice &&
      !event.casual &&
      t("A chosen difficulty is unranked, as are daily, custom and imported games."),
    event.attempts !== null && attemptsWords(event.attempts),
  ].filter(Boolean);
  openDialog(
    t("New game"),
    { kind: "modes" },
    spendsAttempt(page) && costNotice(page),
    h(
      "div",
      { class: "stack" },
      waitingGames(page),
      strip([lead]),
      strip(others.filter((name) => !isClassic(name))),
      strip(others.filter(isClassic)),
    ),
    h(
      "div",
      { class: "stack" },
      offered.some(isClassic) &&
        checkbox(t("No guessing"), t("Classic boards that logic alone can finish"), fair),
      event.practice &&
        checkbox(t("Strict"), t("A guess stays shut, and counts as a slip"), strict),
      event.practice && gradeChoices(grade, (chosen) => (grade = chosen)),
      event.practice && h("div", { class: "cards kinds" }, ...practice),
    ),
    smallPrint.length > 0 && h("p", { class: "faint" }, smallPrint.join(" ")),
  );
}
