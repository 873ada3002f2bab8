/** Telling the player what went wrong, and what to do about it. */

import { button, h } from "../dom.js";
import { Refusal } from "../net/api.js";
import { t } from "../text/text.js";
import { closeDialogs, MovedOn, openDialog } from "./dialog.js";
import { messageOf } from "./forms.js";
import { toast } from "./note.js";

/** @import { Page } from "../start.js" */

const SESSION_LOST = ["no_session", "session_ended"];
const QUIET_MS = 5000;

/** @param {Page} page */
export function startTrouble(page) {
  page.api.waiting.listen((cause) => toast("waiting", cause ? waitingWords(page, cause) : ""));
  page.game.refused.listen((error) => report(page, error));
  watchForClosing(page);
}

/**
 * A player who is thinking sends nothing, and would not hear that the event has closed.
 * @param {Page} page
 */
function watchForClosing({ game, session, api }) {
  let before = game.view;
  setInterval(async () => {
    const quiet = game.view === before && !game.pending.length;
    before = game.view;
    if (!quiet || !game.live || document.hidden || session.event.casual) return;
    const path = `api/games/${before?.id}`;
    const asked = api.transport.request("GET", path, undefined, "en", { timeout: QUIET_MS });
    const body = (await asked.catch(() => null))?.body;
    if (body?.closed || body?.fields?.event) game.refresh();
  }, QUIET_MS);
}

/**
 * @param {Page} page
 * @param {string} cause
 */
function waitingWords({ game, device }, cause) {
  if (cause === "not_stored") return t("The server could not save that yet. Trying again…");
  if (cause === "busy") return t("The solver is busy. One moment…");
  if (cause === "rate") return t("Too many requests. One moment…");
  if (!game.live) return t("Reconnecting…");
  return device.keeps
    ? t("Reconnecting… Your moves are kept.")
    : t("Reconnecting… Keep this page open.");
}

/**
 * @param {Page} page
 * @param {unknown} error
 * @param {() => void} [closed] what comes once the player has read it
 */
export function report(page, error, closed) {
  if (error instanceof MovedOn) return;
  const { game, session } = page;
  const code = error instanceof Refusal ? error.code : "";
  if (SESSION_LOST.includes(code)) return sayEnded(page, /** @type {Refusal} */ (error));
  if (code === "game_over" && game.live) return void game.refresh();
  if (code.endsWith("_off")) session.load();
  if (code === "fault") toast("waiting", "");
  /** @type {Record<string, string>} */
  const titles = { closed: t("The event is closed"), no_attempts: t("No attempts left") };
  const close = openDialog(
    titles[code] ?? t("That did not work"),
    { closed },
    h("p", {}, messageOf(error)),
    button(t("OK"), () => close(), { kind: "primary" }),
  );
}

/**
 * @param {Page} page
 * @param {Refusal} refusal its field `event` says so, if a new event is the cause
 */
function sayEnded({ session, device }, { fields }) {
  device.forget(!!session.kiosk);
  closeDialogs();
  const why = session.kiosk
    ? t("This shared device forgets a player who has been away.")
    : t("Your details have been erased or forgotten, so your game cannot go on.");
  openDialog(
    t("Your session has ended"),
    { fixed: true, info: true },
    h("p", {}, fields.event ?? why),
    button(t("Start again"), () => location.reload(), { kind: "primary" }),
  );
}
