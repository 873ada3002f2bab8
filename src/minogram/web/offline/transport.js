/** The transport to the engine in a worker, which answers in the order that it is asked. */

import { Signal } from "../js/state/signal.js";

/** @import { Transport } from "../js/net/api.js" */

const SILENCE_MS = 45_000; // longer than any request's work
const ROOM_MS = 4000;
const MOST_STARTS = 3;

/** @implements {Transport} */
export class WorkerTransport {
  /** @type {Signal<number>} how much of the engine has arrived, from 0 to 1 */
  loading = new Signal();
  /** @type {Signal<"old" | "load">} */
  failed = new Signal();
  /** @type {Signal<boolean>} after each answer, whether all games are in storage */
  kept = new Signal();

  /** @type {Worker | null} */
  #worker = null;
  /** @type {((answer: any) => void)[]} */
  #waiting = [];
  #first;
  #running = false;
  /** How many workers have been started since the last answer. */
  #starts = 0;
  #timers = { silence: 0, room: 0 };

  /**
   * @param {string} site the address of the game's folder
   * @param {import("./python.js").Build} build
   */
  constructor(site, build) {
    // Only the page can tell an iPad from a Mac.
    const { userAgent, maxTouchPoints } = navigator;
    const ios = /iP(hone|ad|od)/.test(userAgent) || (/Mac/.test(userAgent) && maxTouchPoints > 1);
    this.#first = { site, build, ios };
    this.#start();
  }

  /** @type {Transport["request"]} */
  async request(method, path, sent, language) {
    this.#worker?.postMessage(JSON.stringify({ method, path, body: sent, language }));
    const answered = new Promise((done) => this.#waiting.push(done));
    this.#watch();
    const { status, body, kept } = await answered;
    if (kept !== undefined) this.#noteKept(kept);
    return { status, body };
  }

  #start() {
    const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    const died = () => this.#worker === worker && this.#restart();
    [this.#worker, this.#running] = [worker, false];
    this.#starts += 1;
    worker.onerror = (event) => (/SyntaxError/.test(event.message) ? this.#fail("old") : died());
    worker.onmessage = ({ data }) => {
      if ("answer" in data) {
        this.#starts = 0;
        this.#waiting.shift()?.(JSON.parse(data.answer));
      } else if ("share" in data) this.loading.send(data.share);
      else if ("running" in data) this.#running = true;
      // A worker that is killed says nothing, but lets go of its lock.
      else if ("lock" in data) navigator.locks.request(data.lock, died).catch(() => {});
      else if (data.failed === "crash") died();
      else this.#fail(data.failed);
      this.#watch();
    };
    worker.postMessage(this.#first);
  }

  /** The page asks again what got no answer, a few times. All that was answered is stored. */
  #restart() {
    if (this.#starts >= MOST_STARTS) return this.#fail("load");
    this.#worker?.terminate();
    this.#start();
    for (const answer of this.#waiting.splice(0)) answer({ status: 500, body: null });
  }

  /** @param {"old" | "load"} cause */
  #fail(cause) {
    this.#worker = null;
    this.failed.send(cause);
  }

  /** For a worker that hangs, and for plain http, which has no locks. */
  #watch() {
    clearTimeout(this.#timers.silence);
    if (this.#worker && this.#running && this.#waiting.length)
      this.#timers.silence = setTimeout(() => this.#restart(), SILENCE_MS);
  }

  /** At any request the engine offers storage what it has refused, so an idle page makes one. */
  #noteKept(/** @type {boolean} */ kept) {
    this.kept.send(kept);
    clearTimeout(this.#timers.room);
    if (!kept)
      this.#timers.room = setTimeout(() => this.request("GET", "api/session", {}, "en"), ROOM_MS);
  }
}
