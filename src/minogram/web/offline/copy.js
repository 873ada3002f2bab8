/**
 * The copy of the game that plays with no network: the page's side of the service worker.
 * There is none on plain http, or with storage blocked.
 */

import { Signal } from "../js/state/signal.js";

const TAKEOVER_MS = 5000;
const ANSWER_MS = 60_000;
const FIRST_RETRY_MS = 1000;
const LONGEST_RETRY_MS = 30_000;

export class OfflineCopy {
  possible = "serviceWorker" in navigator;
  /** Whether the next start needs no network. */
  ready = false;
  /** Whether a newer build is whole, and waits to take over. */
  outdated = false;
  /** @type {Signal<void>} */
  changed = new Signal();

  #build;
  #checking = false;
  #retry = { timer: 0, after: FIRST_RETRY_MS };

  /** @param {string} build the name of the one that this page is of */
  constructor(build) {
    this.#build = build;
  }

  /** If a newer build is whole, and no other tab runs the old one, start again in it. */
  async takeUpdate(/** @type {Promise<unknown>} */ loading) {
    const workers = navigator.serviceWorker;
    workers?.addEventListener("controllerchange", async () => {
      const found = await ask(workers.controller, "fill");
      if (found && found.build !== this.#build) location.reload();
    });
    const waiting = workers?.controller && (await registration())?.waiting;
    if (!waiting) return;
    await loading; // Chromium puts a takeover off while the old worker is in use
    if (document.readyState !== "complete")
      await new Promise((loaded) => addEventListener("load", loaded));
    const found = await ask(waiting, "take over if alone", TAKEOVER_MS);
    if (found?.takesOver && found.build !== this.#build)
      await new Promise((goOn) => setTimeout(goOn, TAKEOVER_MS));
  }

  /** Every tab of the game starts again in the newer build. */
  async update() {
    await ask((await registration())?.waiting, "take over");
  }

  /** Make the copy whole and look for a newer build: now, and whenever there may be news. */
  keepUp() {
    if (!this.possible) return;
    addEventListener("online", () => this.#check());
    document.addEventListener("visibilitychange", () => document.hidden || this.#check());
    this.#check();
  }

  async #check() {
    if (this.#checking) return;
    this.#checking = true;
    clearTimeout(this.#retry.timer);
    await this.#look().catch((error) => {
      this.ready = false;
      this.possible = error?.name !== "SecurityError";
    });
    this.#checking = false;
    this.changed.send();
    const { after } = this.#retry;
    const timer = this.ready || !this.possible ? 0 : setTimeout(() => this.#check(), after);
    this.#retry = { timer, after: timer ? Math.min(2 * after, LONGEST_RETRY_MS) : FIRST_RETRY_MS };
  }

  async #look() {
    const known = await registration();
    if (known?.active) {
      this.ready = !!(await ask(known.active, "fill"))?.whole;
      this.changed.send();
    }
    const found = known ?? (await navigator.serviceWorker.register("service-worker.js"));
    if (known) await found.update().catch(() => {}); // with no network there is nothing newer
    const { installing } = found;
    while (installing?.state === "installing")
      await new Promise((changed) => (installing.onstatechange = changed));
    const newest = await ask(found.waiting ?? found.active, "fill");
    this.outdated = !!newest?.whole && newest.build !== this.#build;
    // This page came from the network, past an older worker that has no whole copy.
    if (newest?.whole && !this.outdated) await ask(found.waiting, "take over");
    this.ready ||= !!newest?.whole;
  }
}

async function registration() {
  const site = new URL(".", location.href).href;
  const found = await navigator.serviceWorker.getRegistration().catch(() => null);
  return found?.scope === site ? found : null; // a site further up may have a worker too
}

/**
 * @param {ServiceWorker | null | undefined} worker
 * @param {"fill" | "take over" | "take over if alone"} order
 * @returns {Promise<{build: string, whole: boolean, takesOver: boolean} | null>}
 */
function ask(worker, order, patience = ANSWER_MS) {
  return new Promise((answer) => {
    if (!worker || worker.state === "redundant") return answer(null);
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }) => answer(data);
    worker.postMessage(order, [port2]);
    setTimeout(answer, patience, null);
  });
}
