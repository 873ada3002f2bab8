/** A shared tablet forgets its player, or a half-filled form, when nobody touches it. */

import { tn } from "../text/text.js";
import { toast } from "./note.js";
import { applyTheme } from "./theme.js";

/** @import { Page } from "../start.js" */

const WARNING_SECONDS = 10;
const RESULT_SECONDS = 30;
const CLAIM_SECONDS = 60; // time to find a phone and photograph the code

/** @param {Page} page */
export async function startKiosk(page) {
  const { session, game, api, device } = page;
  if (!session.player) {
    device.forget(true);
    applyTheme(device);
    await page.languages.follow();
  }
  /** @type {number | null} null while the page is as the next player should find it */
  let activeAt = session.player ? Date.now() : null;
  let toldAt = Date.now();
  const wake = () => {
    activeAt = Date.now();
    toast("idle", "");
  };
  for (const type of ["pointerdown", "keydown", "input"]) addEventListener(type, wake, true);
  game.ended.listen(wake);
  session.changed.listen(() => session.kiosk || location.reload()); // the console has ended it

  const timer = setInterval(() => {
    if (activeAt === null) return;
    const over = !!game.view && !game.live && !game.view.lesson;
    const resultSeconds = game.view?.claim ? CLAIM_SECONDS : RESULT_SECONDS;
    const seconds = over ? resultSeconds : (session.kiosk?.idle_seconds ?? 0);
    const left = Math.ceil(seconds - (Date.now() - activeAt) / 1000);
    const untold = activeAt > toldAt && Date.now() - toldAt > WARNING_SECONDS * 1000;
    if (left <= 0) {
      clearInterval(timer);
      forgetPlayer(page);
    } else if (left <= Math.min(WARNING_SECONDS, seconds / 2)) {
      const words = tn(
        "Still there? Touch the screen within a second.",
        "Still there? Touch the screen within {count} seconds.",
        left,
      );
      toast("idle", words);
    } else if (session.player && !over && untold) {
      toldAt = Date.now();
      api.post("session/touch").catch(() => {}); // the next move reports a session that has ended
    }
  }, 500);
}

/**
 * End the session, drop what the browser kept for it, and start afresh.
 * @param {Page} page
 */
export async function forgetPlayer({ session, game, device }) {
  // Until the server answers, a page without a network must show nothing of the last player.
  for (const each of document.querySelectorAll("dialog form, .result .body")) each.remove();
  document.body.dataset.scene = "none";
  game.clear();
  device.forget(!!session.kiosk);
  await session.end().catch(() => {});
  location.reload();
}
