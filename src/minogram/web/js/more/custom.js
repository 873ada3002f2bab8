/** The form for custom rules. */

import { h } from "../dom.js";
import { Refusal } from "../net/api.js";
import { t, tp } from "../text/text.js";
import { costNotice, deal } from "../ui/dealing.js";
import { openDialog } from "../ui/dialog.js";
import { checkbox, choices, entry, form, gradeChoices } from "../ui/forms.js";
import { numberInput, wholeNumber } from "./numbers.js";

const COUNTS = ["rows", "cols", "mines", "lines", "most", "lives"];

/** @param {import("../start.js").Page} page */
export function open(page) {
  const rules = page.game.view?.rules ?? page.session.presets.minogram;
  const [least, most] = [numberInput("lines", rules.lines[0]), numberInput("most", rules.lines[1])];
  least.addEventListener("input", () => {
    const count = wholeNumber(least.value);
    if (count === 0 || (count ?? 0) > (wholeNumber(most.value) ?? 0)) most.value = least.value;
  });
  const fair = h("input", { name: "fair", checked: rules.fair });
  const floods = { four: t("Four ways"), eight: t("Eight ways") };
  const openings = {
    any: tp("the first cell is", "Anything"),
    safe: tp("the first cell is", "Safe"),
    zero: tp("the first cell is", "Empty"),
  };
  const opening = rules.lines[1] ? "safe" : rules.opening;
  const fields = form(
    tp("lay out a board", "Deal"),
    async (values) => deal(page, orderOf(values)),
    h(
      "div",
      { class: "columns" },
      entry(t("Rows"), numberInput("rows", rules.rows)),
      entry(t("Columns"), numberInput("cols", rules.cols)),
      entry(t("Mines"), numberInput("mines", rules.mines)),
    ),
    choices("flood", t("An empty cell floods"), floods, rules.flood === "four" ? "four" : "eight"),
    h(
      "div",
      { class: "columns" },
      entry(t("Clue lines"), least),
      entry(tp("the most clue lines", "Up to"), most),
      entry(t("Lives"), numberInput("lives", rules.lives)),
    ),
    choices("opening", t("First cell, without clue lines"), openings, opening),
    checkbox(t("Fair deal"), t("Logic alone finishes it"), fair),
    gradeChoices("", (grade) => (fair.checked ||= !!grade)),
  );
  openDialog(t("Custom rules"), { kind: "custom", firm: true }, costNotice(page), fields);
}

/** @param {Record<string, string>} values */
function orderOf(values) {
  const faults = COUNTS.filter((name) => wholeNumber(values[name]) === null);
  if (faults.length) {
    const fields = Object.fromEntries(faults.map((name) => [name, t("Enter a whole number.")]));
    throw new Refusal({ fields });
  }
  const [rows, cols, mines, least, most, lives] = COUNTS.map((name) => wholeNumber(values[name]));
  const { flood, opening, fair, grade } = values;
  return {
    rules: { rows, cols, mines, lives, lines: [least, most], flood, opening, fair: !!fair },
    grade: (fair && grade) || undefined,
  };
}
