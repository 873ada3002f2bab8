/** The path: its list of lessons, and the end of one of their boards. */

import { button, h } from "../dom.js";
import { t, tn } from "../text/text.js";
import { goHome } from "../ui/arrival.js";
import { dealOrReport } from "../ui/dealing.js";
import { openDialog, unlessMovedOn } from "../ui/dialog.js";
import { card } from "../ui/forms.js";

/** @import { Page } from "../start.js" */
/** @typedef {{technique: string, name: string, done: number[], asked: number, right: number}} Lesson */

const STEPS = [0, 1, 2, 3];
const FIRST_WITH_LINES = "exact-fit";

/**
 * Where a player who knows Minesweeper goes on.
 * @param {Lesson[]} lessons
 */
export function nextInAHurry(lessons) {
  const first = lessons.findIndex(({ technique }) => technique === FIRST_WITH_LINES);
  return lessons.slice(first).find(({ done }) => !done.includes(0));
}

/** @param {Page} page */
export async function open(page) {
  /** @type {{lessons: Lesson[], next: {lesson: string} | null}} */
  const { lessons, next } = await unlessMovedOn(page.api.get("learning"));
  /** @type {(lesson: string, step: number, hurries: boolean) => void} */
  const begin = (lesson, step, hurries) => {
    page.device.saveSettings({ hurries });
    dealOrReport(page, { lesson, step });
  };
  const cards = lessons.map(({ technique, name, done, asked, right }, at) => {
    const details = [
      t("Boards finished: {done} of {total}", { done: done.length, total: STEPS.length }),
      asked > 0 ? t("Right lately in Practice: {right} of {asked}", { right, asked }) : [],
    ].flat();
    const step = STEPS.find((each) => !done.includes(each));
    const mark = h("b", { class: step === undefined ? "number done" : "number" }, `${at + 1} `);
    const choice = card(mark, name, details, () => begin(technique, step ?? 0, false));
    if (technique === next?.lesson) choice.setAttribute("aria-current", "step");
    choice.autofocus = technique === next?.lesson;
    return choice;
  });
  const ahead = [t("Skip ahead to the line clues, one position for each lesson")];
  openDialog(
    t("Learn"),
    { kind: "path" },
    h(
      "div",
      { class: "cards list" },
      card("next", t("I know Minesweeper"), ahead, () =>
        begin(nextInAHurry(lessons)?.technique ?? FIRST_WITH_LINES, 0, true),
      ),
      ...cards,
    ),
  );
}

/**
 * What a lesson's result holds, in place of a game's.
 * @param {Page} page
 * @param {import("../state/view.js").View} view
 */
export function ending(page, { lesson, status, slips }) {
  if (!lesson) return [];
  const { technique, step, next, next_lesson } = lesson;
  const { hurries } = page.device.settings;
  const onward = status === "won" ? (hurries ? next_lesson : next) : { lesson: technique, step };
  const label = onward?.lesson === technique ? t("Next board") : t("Next lesson");
  const goOn = onward
    ? button(label, () => dealOrReport(page, onward), { kind: "primary" })
    : button(t("Finish and play"), () => goHome(page), { kind: "primary" });
  goOn.autofocus = true;
  const words = slips ? tn("{count} slip", "{count} slips", slips) : t("no slips");
  return [
    h("div", { class: "outcome" }, h("p", {}, `${lesson.name} · ${words}`)),
    h(
      "div",
      { class: "onward" },
      button(t("Learn"), () => open(page), { kind: "tool", picture: "learn" }),
      onward && button(t("Skip"), () => goHome(page), { kind: "tool", picture: "next" }),
      goOn,
    ),
  ];
}
