/** Wire the page together round a transport, and bring the visitor to a game. */

import { byId, fill } from "./dom.js";
import { Api } from "./net/api.js";
import { Device } from "./state/device.js";
import { Game } from "./state/game.js";
import { Session } from "./state/session.js";
import { Signal } from "./state/signal.js";
import { Languages } from "./text/languages.js";
import { arrive, followLink, goHome } from "./ui/arrival.js";
import { startBack } from "./ui/back.js";
import { dealAgain } from "./ui/dealing.js";
import { infoWanted } from "./ui/dialog.js";
import { startDock } from "./ui/dock.js";
import { showHelp } from "./ui/help.js";
import { startKiosk } from "./ui/kiosk.js";
import { withModule } from "./ui/lazy.js";
import { showMenu } from "./ui/menu.js";
import { showModes } from "./ui/modes.js";
import { Playing } from "./ui/playing.js";
import { startResults } from "./ui/result.js";
import { Stage } from "./ui/stage.js";
import { startSound, startStatus } from "./ui/status.js";
import { startTheme } from "./ui/theme.js";
import { startTools } from "./ui/tools.js";
import { report, startTrouble } from "./ui/trouble.js";
import { startWaiting } from "./ui/waiting.js";

/** All the state of one page. Every screen is handed it. */
export class Page {
  /** @type {Signal<void>} the player should choose a game */
  choiceWanted = new Signal();
  /** @type {Signal<string>} the id of a game whose result has had its turn on the screen */
  resultSeen = new Signal();
  /** @type {Record<string, string>} what is typed in the form, which outlasts a change of language */
  details = {};
  /** Whether a deal is on its way. */
  dealing = false;
  /** Whether the player has put their game away, and is not to be brought back to it. */
  leftGame = false;
  /** @type {{scene: "review" | "analyser" | "practice", id?: string} | null} on before a reload */
  returning = history.state?.scene ? history.state : null;
  /** @type {() => HTMLElement | null} whether the offline game is ready, and a way to install it */
  aboutDevice = () => null;

  /** @param {import("./net/api.js").Transport} transport */
  constructor(transport) {
    this.api = new Api(transport);
    this.device = new Device(() => localStorage, new URL(".", location.href).pathname);
    this.languages = new Languages(this.device);
    this.session = new Session(this.api);
    this.game = new Game(this.api, this.device);
    this.stage = new Stage(this.device);
    this.playing = new Playing(this.game, this.stage, this.device);
  }
}

/**
 * Start the page. It returns at once.
 * @param {import("./net/api.js").Transport} transport
 * @param {(page: Page) => void} [meanwhile] what to show, if the engine takes a while to load
 */
export function start(transport, meanwhile) {
  const page = new Page(transport);
  startTheme(page.device);
  for (const part of [startTrouble, startDock, startStatus, startTools, startResults]) part(page);
  for (const part of [startSound, startWaiting, startBack]) part(page);
  connectButtons(page);
  keepUp(page);
  open(page, meanwhile)
    .catch((error) => report(page, error))
    .finally(() => (page.returning = null));
  return page;
}

/**
 * @param {Page} page
 * @param {(page: Page) => void} [meanwhile]
 */
async function open(page, meanwhile) {
  const { session, stage, languages } = page;
  await languages.follow();
  // A scene can be on with no game behind it, and the way in goes on when it ends.
  stage.switched.listen(() => stage.scene || arrive(page).catch((error) => report(page, error)));
  meanwhile?.(page);
  await session.load();
  if (session.kiosk) await startKiosk(page);
  await arrive(page);
  const { scene, id = "" } = page.returning ?? {};
  const allowed = scene !== "analyser" || session.event.analyser;
  if (scene && allowed && session.admitted)
    await withModule(page, scene, (module) => module.open(page, id));
}

/** @param {Page} page */
function connectButtons(page) {
  const { session, stage, playing } = page;
  const [modes, help] = [() => showModes(page), () => showHelp(page)];
  byId("new").addEventListener("click", modes);
  byId("info").addEventListener("click", help);
  byId("menu").addEventListener("click", () => showMenu(page));
  infoWanted.listen(help);
  page.choiceWanted.listen(modes);
  playing.skipped.listen(() => goHome(page));
  page.game.began.listen(() => (page.leftGame = false));
  stage.switched.listen(() => stage.scene && fill(byId("home")));
  playing.shortcuts.set("n", modes).set("?", help);
  addEventListener("hashchange", () => followLink(page));
  addEventListener("keydown", ({ key, repeat }) => {
    const free = stage.scene === playing && !document.querySelector("dialog:not(.result)");
    if (key === "F2" && !repeat && free) dealAgain(page);
  });
  session.changed.listen(() => {
    document.title = byId("title").textContent = session.event.title;
    byId("new").hidden = byId("menu").hidden = !session.admitted;
  });
}

/**
 * Keep the page in step with the network, the language and the time that it spent asleep.
 * @param {Page} page
 */
function keepUp(page) {
  const { api, game, session, stage, languages } = page;
  game.busy.listen((busy) => document.body.toggleAttribute("data-busy", busy));
  session.changed.listen(() => (game.batch = session.limits.batch ?? game.batch));
  const redrawHome = () =>
    byId("home").firstChild && arrive(page).catch((error) => report(page, error));
  let day = new Date().toDateString();
  setInterval(() => day !== (day = new Date().toDateString()) && redrawHome(), 1000);
  addEventListener("online", () => api.hurry());
  document.addEventListener("visibilitychange", () => {
    if (document.hidden) return;
    api.hurry();
    if (game.live) game.refresh();
  });
  languages.changed.listen(() => {
    stage.scene?.relabel?.();
    stage.redraw();
    if (!session.known) return;
    redrawHome();
    session.load().catch((error) => report(page, error));
    if (game.view) game.refresh().then(() => page.playing.comment());
  });
}
