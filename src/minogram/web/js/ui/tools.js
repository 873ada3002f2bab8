/** Hint and Coach in play, and the buttons that take their place after it. */

import { byId, oneAtATime } from "../dom.js";
import { dealAgain } from "./dealing.js";
import { withModule } from "./lazy.js";
import { regainFocus } from "./note.js";
import { showResult } from "./result.js";

const HELP_KEYS = /** @type {const} */ ({ h: "hint", o: "odds", a: "agent", p: "autoplay" });
const BUTTONS = /** @type {const} */ (["hint", "coach"]);

/** @param {import("../start.js").Page} page */
export function startTools(page) {
  const { game, session } = page;
  /** @type {ReturnType<typeof import("../coach/helpers.js").helpers> | undefined} */
  let helpers;
  /** @param {keyof NonNullable<typeof helpers>} name */
  const help = (name) =>
    oneAtATime(
      () =>
        game.live &&
        session.event.practice &&
        withModule(page, "helpers", (module) => (helpers ??= module.helpers(page))[name]()),
    );
  for (const [key, name] of Object.entries(HELP_KEYS)) page.playing.shortcuts.set(key, help(name));
  for (const name of BUTTONS) byId(name).addEventListener("click", help(name));
  byId("result").addEventListener("click", () => game.view && showResult(page, game.view));
  byId("again").addEventListener("click", () => dealAgain(page));

  let seen = "";
  const draw = () => {
    const focused = byId("dock").contains(document.activeElement);
    for (const name of BUTTONS) byId(name).hidden = !game.live || !session.event.practice;
    byId("coach").hidden ||= !!game.view?.lesson;
    byId("result").hidden = byId("again").hidden = game.live || seen !== game.view?.id;
    byId("dock").classList.toggle("over", !game.live);
    const { activeElement: active } = document;
    if (!focused || !(active instanceof HTMLElement) || active.offsetParent) return;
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
