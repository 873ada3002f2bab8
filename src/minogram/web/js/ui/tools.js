/** The row of buttons under the board: the coach and Give up in play, and what comes after. */

import { byId, oneAtATime } from "../dom.js";
import { t } from "../text/text.js";
import { dealAgain } from "./dealing.js";
import { confirm } from "./dialog.js";
import { withModule } from "./lazy.js";
import { regainFocus } from "./note.js";
import { showResult } from "./result.js";

const HELP_KEYS = /** @type {const} */ ([
  ["hint", "h"],
  ["odds", "o"],
  ["agent", "a"],
  ["autoplay", "p"],
]);

/** @param {import("../start.js").Page} page */
export function startTools(page) {
  const { game, session } = page;
  /** @type {ReturnType<typeof import("../coach/helpers.js").helpers> | undefined} */
  let helpers;
  for (const [name, key] of HELP_KEYS) {
    const use = oneAtATime(
      () =>
        game.live &&
        session.event.practice &&
        withModule(page, "helpers", (module) => (helpers ??= module.helpers(page))[name]()),
    );
    page.playing.shortcuts.set(key, use);
    byId(name).addEventListener("click", use);
  }
  byId("resign").addEventListener("click", async () => {
    const cost = t("It counts as a loss, and shows where the mines were.");
    if (await confirm(t("Give up this game?"), [cost], t("Give up"))) game.resign();
  });
  byId("result").addEventListener("click", () => game.view && showResult(page, game.view));
  byId("again").addEventListener("click", () => dealAgain(page));

  let seen = "";
  const draw = () => {
    const focused = byId("tools").contains(document.activeElement);
    for (const [name] of HELP_KEYS) byId(name).hidden = !game.live || !session.event.practice;
    byId("resign").hidden = !game.live;
    byId("result").hidden = byId("again").hidden = game.live || seen !== game.view?.id;
    byId("tools").classList.toggle("over", !game.live);
    const { activeElement: active } = document;
    if (!focused || !(active instanceof HTMLElement && active.hidden)) return;
    active.blur();
    regainFocus();
  };
  game.changed.listen(draw);
  session.changed.listen(draw);
  page.resultSeen.listen((id) => {
    seen = id;
    draw();
  });
}
