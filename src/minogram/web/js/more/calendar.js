/** Past days' daily boards, and the streak of days. */

import { fill, h, iconButton, setVars } from "../dom.js";
import { utcOffset } from "../net/api.js";
import { date, language, number, t, tp } from "../text/text.js";
import { dealAfterAsking } from "../ui/dealing.js";
import { openDialog, unlessMovedOn } from "../ui/dialog.js";
import { figures } from "./details.js";
import { report } from "../ui/trouble.js";

/** @import { Page } from "../start.js" */
/** @typedef {{month: string, today: string, days: Record<string, "counted" | "won" | "played">, stars: string[]}} Month */

const A_SUNDAY = Date.UTC(2023, 0, 1);
const DAY_MS = 86_400_000;

/** @param {Page} page */
export async function open(page) {
  const path = `calendar?utc_offset=${utcOffset()}`;
  const first = await unlessMovedOn(page.api.get(path));
  let shown = first.month;
  const [title, days] = [h("h3", { "aria-live": "polite" }), h("div", { class: "days" })];
  /** @param {number} by */
  const turns = (by) => async () => {
    const [year, month] = shown.split("-").map(Number);
    const wanted = dayOf(Date.UTC(year, month - 1 + by)).slice(0, 7);
    if (wanted > first.today) return;
    shown = wanted;
    await page.api.get(`${path}&month=${wanted}`).then(draw, (error) => report(page, error));
  };
  const next = iconButton(t("Next month"), "next", turns(1));
  /** @param {Month} month */
  const draw = (month) => {
    if (month.month !== shown) return;
    fill(title, date(`${shown}-01`, { month: "long", year: "numeric" }));
    next.setAttribute("aria-disabled", String(month.today.startsWith(shown)));
    fill(days, ...weekdays(), ...daysOf(page, month));
  };
  draw(first);
  const key = Object.entries(outcomes()).map(([state, words]) =>
    h("span", {}, h("i", { "data-state": state }), words),
  );
  const rule = t(
    "A day counts once you win its board, in a game that you began on that day. A first try with no slip and no help earns a star.",
  );
  openDialog(
    t("Calendar"),
    { kind: "calendar" },
    h(
      "div",
      {},
      h(
        "div",
        { class: "stepper" },
        iconButton(t("Previous month"), "back", turns(-1)),
        title,
        next,
      ),
      days,
    ),
    h(
      "div",
      { class: "stack" },
      h("p", { class: "key faint" }, ...key),
      figures([
        [t("Days in a row"), number(first.streak)],
        [t("Best streak"), number(first.best_streak)],
      ]),
      h("p", { class: "faint" }, rule),
    ),
  );
}

function outcomes() {
  return {
    star: t("First try, no slip, no help"),
    counted: t("Counts for the streak"),
    won: tp("a game was", "Won"),
    played: tp("a game was", "Played"),
  };
}

/** The day that a week starts on, with 0 for Sunday. */
function firstWeekday() {
  const own = navigator.languages.find((tag) => tag.startsWith(language.code)) ?? language.code;
  const locale = /** @type {any} */ (new Intl.Locale(own));
  return ((locale.getWeekInfo?.() ?? locale.weekInfo)?.firstDay ?? 1) % 7;
}

function weekdays() {
  return Array.from({ length: 7 }, (_, at) => {
    const day = dayOf(A_SUNDAY + (firstWeekday() + at) * DAY_MS);
    return h("small", { "aria-hidden": "true" }, date(day, { weekday: "narrow" }));
  });
}

/**
 * @param {Page} page
 * @param {Month} month
 */
function daysOf(page, { month, today, days, stars }) {
  const start = new Date(`${month}-01`);
  const all = Array.from({ length: 31 }, (_, at) => dayOf(start.getTime() + at * DAY_MS));
  const buttons = all
    .filter((day) => day.startsWith(month))
    .map((day, at) => {
      const name = date(day, { dateStyle: "long" });
      const state = stars.includes(day) ? "star" : days[day];
      const outcome = state && outcomes()[state];
      const attributes = {
        type: "button",
        disabled: day > today,
        "data-state": state,
        "aria-current": day === today && "date",
        "aria-label": outcome ? t("{date}: {outcome}", { date: name, outcome }) : name,
        click: () => dealAfterAsking(page, { daily: true, day }),
      };
      return h("button", attributes, number(at + 1));
    });
  setVars(buttons[0], { column: ((start.getUTCDay() - firstWeekday() + 7) % 7) + 1 });
  return buttons;
}

/** @param {number} milliseconds */
function dayOf(milliseconds) {
  return new Date(milliseconds).toISOString().slice(0, 10);
}
