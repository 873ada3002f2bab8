/** How the game stands: the mine counter, the clock, the lives, its kind, and its sounds. */

import { byId, setVars } from "../dom.js";
import { isCovered } from "../state/position.js";
import { gameName, gradeNames } from "../text/names.js";
import { duration, t, tp } from "../text/text.js";
import { dialogsChanged } from "./dialog.js";

const TICK_MS = 250;

/** @param {import("../start.js").Page} page */
export function startStatus({ game, session, stage }) {
  const tick = () => {
    const time = duration(game.seconds);
    setText(byId("clock").lastElementChild, time);
    const runs = game.view?.ranked && game.view.clock_runs;
    for (const each of document.querySelectorAll(".running"))
      setText(each, runs ? t("Your ranked game's clock runs on: {time}", { time }) : "");
  };
  setInterval(tick, TICK_MS);
  for (const signal of [dialogsChanged, stage.switched]) signal.listen(tick);
  game.changed.listen(() => {
    const { view, position } = game;
    if (!view) return;
    const marked = position.faces.filter((face) => face === "F" || face === "*").length;
    const left = view.status === "won" ? 0 : position.mines - marked;
    setText(byId("mines").lastElementChild, String(left));
    setText(byId("lives").lastElementChild, String(view.lives));
    setText(byId("slips").lastElementChild, String(view.slips));
    byId("lives").hidden = view.rules.lives === 1 || !!view.rules.strict;
    byId("slips").hidden = !view.rules.strict;
    byId("clock").hidden = !!view.lesson;
    tick();
    const opened = position.faces.filter((face) => !isCovered(face) && face !== "*").length;
    setVars(byId("status"), { opened: opened / (position.faces.length - position.mines) });
    const ranking = view.ranked ? tp("a game is", "Ranked") : tp("a game is", "Unranked");
    const kind = [
      gameName(view),
      view.mode === "graded" && view.grade && gradeNames()[view.grade],
      view.mode === "strict" && t("Strict"),
      !session.event.casual && ranking,
    ];
    setText(byId("kind"), kind.filter(Boolean).join(" · "));
  });
}

/**
 * Sound is loaded only once it is chosen. A failure to load leaves the game silent.
 * @param {import("../start.js").Page} page
 */
export function startSound({ game, device }) {
  /** @type {typeof import("../more/sound.js") | undefined} */
  let sounds;
  const load = () =>
    import("../more/sound.js").then(
      (module) => (sounds = module),
      () => {},
    );
  if (device.settings.sound) load();
  for (const type of ["pointerup", "keydown", "change"])
    addEventListener(type, () => device.settings.sound && (sounds ? sounds.wake() : load()));
  let before = game.view;
  game.moved.listen((view) => device.settings.sound && before && sounds?.sound(before, view));
  game.changed.listen(() => (before = game.view));
}

/**
 * @param {Element | null} element
 * @param {string} text
 */
function setText(element, text) {
  if (element && element.textContent !== text) element.textContent = text;
}
