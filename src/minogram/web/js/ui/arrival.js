/** The way to a first game: a closed event, the form and the rules, or the first screen; and links. */

import { h } from "../dom.js";
import { sleep } from "../net/api.js";
import { t } from "../text/text.js";
import { earlierClaims } from "./claims.js";
import { deal, leadingPreset, rankedInPlay } from "./dealing.js";
import { closeDialogs, confirm, openDialog } from "./dialog.js";
import { FIRST_LESSON, showRules } from "./help.js";
import { askDetails } from "./join.js";
import { forgetPlayer } from "./kiosk.js";
import { withModule } from "./lazy.js";
import { report } from "./trouble.js";

/** @import { Page } from "../start.js" */

const POLL_MS = 5000;

/**
 * Take the next step towards a game. Each screen on the way calls this again when it is done.
 * @param {Page} page
 * @param {boolean} starts whether the player has just pressed Start
 * @returns {Promise<void>}
 */
export async function arrive(page, starts = false) {
  const { session, game, stage, device } = page;
  const again = () => arrive(page).catch((error) => report(page, error));
  if (!session.known || (stage.scene && !game.view)) return; // Practice can be on with no game
  if (!session.game && !session.event.open) return waitUntilOpen(page, again);
  if (!session.admitted) {
    device.forget();
    await page.languages.listed;
    return askDetails(page, again);
  }
  if (session.game && !page.leftGame) await returnToGame(page, session.game);
  else if (!page.dealing) game.clear();
  if (session.event.casual) return comeHome(page);
  if (!game.view && !device.settings.welcomed) return welcome(page);
  if (game.view && document.querySelector("dialog.rules")) closeDialogs();
  const failure = await followLink(page, !game.view);
  if (game.view) return;
  if (session.game && !starts) return page.choiceWanted.send(); // a deal may spend an attempt
  try {
    await deal(page, { preset: leadingPreset(page) });
    if (failure) report(page, failure);
    if (!game.view && !page.dealing) goOnWithoutGame(page);
  } catch (error) {
    report(page, error, () => goOnWithoutGame(page));
  }
}

/**
 * Leave the game on the board, which waits. At an event, the way in goes on.
 * @param {Page} page
 */
export async function goHome(page) {
  const { game, session, stage } = page;
  page.leftGame = true;
  game.attend(false);
  await game.settled();
  await session.load().catch(() => {});
  game.clear();
  closeDialogs();
  stage.enter(null);
}

/**
 * At home a finished game is shown only if its end is news. A lesson is shown only if it was not left.
 * @param {Page} page
 * @param {string} id
 */
async function returnToGame({ api, session, game, device, stage }, id) {
  const wasInPlay = device.read("playing") === id;
  await game.load(id, async (view) => {
    const waiting = session.waiting.find(({ mode }) => mode !== "lesson");
    const live = view.status === "playing";
    if (view.lesson ? live && wasInPlay : live || wasInPlay) return view;
    if (session.event.casual) return null;
    if (view.mode === "replay" && waiting) return api.get(`games/${waiting.id}`);
    return view.lesson ? null : view;
  });
  if (!game.view && stage.scene) stage.enter(null);
}

/**
 * A newcomer starts inside the first lesson.
 * @param {Page} page
 */
async function comeHome(page) {
  const { session, game, device } = page;
  await followLink(page);
  if (game.view || page.dealing) return;
  if (session.game || device.settings.welcomed || page.leftGame)
    return withModule(page, "home", (home) => home.open(page));
  await deal(page, FIRST_LESSON);
  device.saveSettings({ welcomed: true });
}

/** @param {Page} page */
function welcome(page) {
  showRules(page, () => {
    page.device.saveSettings({ welcomed: true });
    arrive(page, true).catch((error) => report(page, error));
  });
}

/**
 * Play the board that the address holds, if it has one.
 * @param {Page} page
 * @param {boolean} quiet whether a refusal is given back, to be told later
 */
export async function followLink(page, quiet = false) {
  const wanted = linkedDeal(location.href);
  if (!wanted || !page.session.admitted) return;
  history.replaceState(null, "", location.pathname);
  const cost = [t("This gives up the game in play.")];
  if (rankedInPlay(page) && !(await confirm(t("Play the shared deal?"), cost, t("Play it"))))
    return;
  return deal(page, wanted).catch((error) => (quiet ? error : report(page, error)));
}

/**
 * What to deal for one of our own links, or for another program's `?b=&m=`.
 * @param {string} address
 */
export function linkedDeal(address) {
  const values = new URLSearchParams(address.trim().split(/[?#]/).slice(1).join("&"));
  const share = values.get("deal");
  if (share) return { share };
  if (values.has("day")) return { daily: true, day: values.get("day") };
  return values.has("b") && values.has("m") ? { board: address } : null;
}

/**
 * The page is empty behind a refused first deal, and a kiosk's next player must not inherit it.
 * @param {Page} page
 */
function goOnWithoutGame(page) {
  if (page.game.view) return;
  if (page.session.kiosk) return void forgetPlayer(page);
  closeDialogs();
  page.choiceWanted.send();
}

/**
 * @param {Page} page
 * @param {() => void} goOn
 */
async function waitUntilOpen(page, goOn) {
  const { session } = page;
  let waiting = true;
  const { title } = session.event;
  const words = t(
    "{title} is not taking players just now. This page will go on by itself when it opens.",
    { title },
  );
  const close = openDialog(
    t("The event is closed"),
    { fixed: true, info: true, closed: () => (waiting = false) },
    h("p", {}, words),
    earlierClaims(page),
  );
  while (waiting && !session.event.open)
    await sleep(POLL_MS).then(() => session.load().catch(() => {}));
  if (!waiting) return;
  close();
  goOn();
}
