/** What the page does for an engine that runs in the browser, and takes a while to load. */

import { button, byId, fill, h, icon } from "../js/dom.js";
import { percent, t } from "../js/text/text.js";
import { catchUp } from "../js/ui/dealing.js";
import { ask, closeDialogs, openDialog } from "../js/ui/dialog.js";
import { toast } from "../js/ui/note.js";
import { report } from "../js/ui/trouble.js";

/** @import { Page } from "../js/start.js" */

const QUIET_MS = 2000; // an ordinary start needs no word about loading
const NEWS_MS = 5000;

/**
 * Draw the last board at once, if it is in play. Moves wait in the queue meanwhile.
 * @param {Page} page
 */
export function showRemembered(page) {
  const { device, session, game } = page;
  let last = device.read("last");
  if (last?.session && last.view?.status === "playing") {
    session.take(last.session);
    game.show({ ...last.view, clock_runs: false });
    explainWait(session);
  } else {
    const loading = h("label", { id: "loading" }, t("Loading the game…"), h("progress"));
    fill(byId("home"), loading);
  }
  session.changed.listen((answer) => {
    last = { ...last, session: answer };
    byId("loading")?.remove();
  });
  let written = game.view;
  game.changed.listen(() => {
    if (game.view !== written) device.write("last", { ...last, view: (written = game.view) });
  });
  page.stage.switched.listen(() => game.view || device.write("last", { ...last, view: null }));
  // A write by another tab is the sign that it has moved.
  addEventListener("storage", ({ key }) => {
    const other = key === device.keyOf("last") && device.read("last")?.view;
    const { id, turn, status } = game.view ?? {};
    if (other && game.view && (other.id !== id || other.turn !== turn || other.status !== status))
      catchUp(page).catch((error) => report(page, error));
  });
}

/**
 * Until the engine answers, a press would seem to do nothing.
 * @param {Page["session"]} session
 */
function explainWait(session) {
  const answered = new AbortController();
  const say = () => document.querySelector("dialog") || toast("starting", t("Loading the game…"));
  for (const type of ["pointerup", "keydown"])
    addEventListener(type, say, { capture: true, signal: answered.signal });
  session.changed.listen(() => {
    answered.abort();
    toast("starting", "");
  });
}

/**
 * Say whether the game works with no network, and offer to install it and to update it.
 * @param {Page} page
 * @param {import("./copy.js").OfflineCopy} copy
 * @param {import("./installing.js").Installing} installing
 */
export function offerCopy(page, copy, installing) {
  const { game } = page;
  const state = () => {
    if (copy.ready) return [icon("ready"), t("Ready to play offline")];
    return [copy.possible ? t("Not yet ready to play offline") : t("This page needs a network")];
  };
  const install = () => installing.prompt() || showSteps();
  page.aboutDevice = () =>
    h(
      "div",
      { class: "about-device" },
      h("p", { class: "faint" }, ...state()),
      !installing.done && copy.possible && button(t("Install"), install, { kind: "small" }),
    );

  let [wasReady, offered] = [!!page.device.read("ready"), false];
  const offerUpdate = async () => {
    if (!copy.outdated || offered || game.begun) return;
    offered = true;
    const words = t("Your games and your history stay as they are.");
    if ((await ask(t("A new version is ready"), [words], [t("Later"), t("Update")])) === 1)
      await game.settled().then(() => copy.update());
  };
  copy.changed.listen(() => {
    for (const line of document.querySelectorAll(".about-device p")) fill(line, ...state());
    if (copy.ready && !wasReady) {
      toast("news", t("Ready to play offline"));
      setTimeout(() => toast("news", ""), NEWS_MS);
    }
    page.device.write("ready", (wasReady = copy.ready));
    offerUpdate();
  });
  for (const between of [game.began, page.resultSeen])
    between.listen(() => setTimeout(offerUpdate));
  document.addEventListener("visibilitychange", () => (offered = false));
}

function showSteps() {
  const steps = [
    t("In Safari, tap Share, and then Add to Home Screen. In another browser, look in its menu."),
    t("Open the app once with a network, and wait until it is ready to play offline."),
    t(
      "On an iPhone or iPad the app starts empty. To bring your games, choose History and Save to a file here, and then Load a file in the app.",
    ),
  ];
  const why = t("Safari erases a site that is not installed after seven days without a visit.");
  const list = h("ol", {}, ...steps.map((step) => h("li", {}, step)));
  openDialog(t("Install"), {}, h("p", {}, why), list);
}

/** @param {Page} page */
export function offlineScreens({ session, languages }) {
  let unkept = false;
  const sayUnkept = () =>
    toast("storage", unkept ? t("Storage is full or blocked, so games are not being kept.") : "");
  languages.changed.listen(sayUnkept);
  session.changed.listen(() => toast("loading", ""));
  /** @param {() => [title: string, text: string, action?: HTMLElement]} words */
  const stop = async (words) => {
    await languages.follow();
    const [title, text, action] = words();
    closeDialogs();
    toast("loading", "");
    toast("starting", "");
    openDialog(title, { fixed: true, info: true }, h("p", {}, text), action);
  };
  return {
    /** @param {number} share how much of the engine has arrived, from 0 to 1 */
    loading(share) {
      const bar = document.querySelector("#loading progress");
      bar?.setAttribute("value", String(share));
      const slow = !bar && share < 1 && performance.now() > QUIET_MS;
      toast("loading", slow ? t("Loading the game: {percent}", { percent: percent(share) }) : "");
    },
    loadFailed: () =>
      stop(() => [
        t("The game could not be loaded"),
        t("Check the connection. Once it has loaded, the game works without one."),
        button(t("Try again"), () => location.reload(), { kind: "primary" }),
      ]),
    tooOld: () =>
      stop(() => [
        t("This browser is too old"),
        t("Update it, or open this page in a recent Chrome, Firefox or Safari."),
      ]),
    /** @param {boolean} lost whether moves are being played but not stored */
    notKept(lost = true) {
      unkept = lost;
      sayUnkept();
    },
  };
}
