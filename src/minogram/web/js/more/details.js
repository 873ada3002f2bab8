/** All that is known of a finished game, and all that can be done with it. */

import { button, fill, h } from "../dom.js";
import { SLOW } from "../net/api.js";
import { gameName } from "../text/names.js";
import { duration, number, percent, t, tp } from "../text/text.js";
import { dealAfterAsking } from "../ui/dealing.js";
import { openDialog } from "../ui/dialog.js";
import { openScene, withModule } from "../ui/lazy.js";

/** @import { Page } from "../start.js" */
/** @import { View } from "../state/view.js" */

const NONE = "–";

/**
 * @param {Page} page
 * @param {View} view
 * @param {import("../dom.js").Child[]} first
 */
export function open(page, view, ...first) {
  openDialog(
    gameName(view),
    { kind: "past" },
    ...first,
    figuresOf(view),
    tallyOf(page, view),
    page.session.event.practice && secondTry(page, view),
    afterwards(page, view.id),
  );
}

/** @param {[name: string, value: string][]} pairs */
export function figures(pairs) {
  return h(
    "dl",
    { class: "figures" },
    ...pairs.map(([name, value]) => h("div", {}, h("dt", {}, name), h("dd", {}, value))),
  );
}

/** @param {View} view */
function figuresOf({ seconds, score, three_bv, result }) {
  const [pace, efficiency] = [result?.three_bv_per_second, result?.efficiency];
  return figures([
    [tp("how long a game took", "Time"), duration(seconds, true)],
    [t("Score"), number(score ?? 0)],
    pace ? [t("3BV/s"), number(pace, 2)] : [t("3BV"), number(three_bv ?? 0)],
    [t("Clicks"), result ? number(result.clicks) : NONE],
    [t("Efficiency"), efficiency ? percent(efficiency) : NONE],
  ]);
}

/**
 * Review, share and download, for any finished game.
 * @param {Page} page
 * @param {string} id
 */
function afterwards(page, id) {
  /** @param {"share" | "download"} task */
  const does = (task) => () => withModule(page, "share", (module) => module[task](page, id));
  return h(
    "div",
    { class: "actions minor" },
    button(tp("a finished game", "Review"), () => openScene(page, "review", id), {
      picture: "review",
    }),
    button(tp("a finished game", "Share"), does("share"), { picture: "share" }),
    button(tp("a finished game", "Download"), does("download"), { picture: "save" }),
  );
}

/**
 * @param {Page} page
 * @param {View} view
 */
function secondTry(page, { id, result }) {
  const turn = result?.take_back;
  return h(
    "div",
    { class: "actions minor" },
    !!turn &&
      button(t("Take back the move"), () => dealAfterAsking(page, { again: id, turn }), {
        picture: "undo",
      }),
    button(t("Retry this deal"), () => dealAfterAsking(page, { again: id }), { picture: "retry" }),
  );
}

/**
 * The review in one line. Its place is kept, so that no button moves when it comes.
 * @param {Page} page
 * @param {View} view
 */
function tallyOf({ api }, { id, turn }) {
  if (!turn) return null;
  const line = h("p", { class: "faint tally-line" });
  const show = (/** @type {{text: string}} */ { text }) => fill(line, text);
  api.get(`games/${id}/tally`, SLOW).then(show, () => {});
  return line;
}
