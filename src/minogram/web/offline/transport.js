/** The transport to the engine in a worker, which answers in the order that it is asked. */

import { Signal } from "../js/state/signal.js";

/** @import { Transport } from "../js/net/api.js" */

/** @implements {Transport} */
export class WorkerTransport {
  /** @type {Signal<number>} how much of the engine has arrived, from 0 to 1 */
  loading = new Signal();
  /** @type {Signal<"old" | "load">} */
  failed = new Signal();
  /** @type {Signal<boolean>} after each answer, whether all games are in storage */
  kept = new Signal();

  #worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  /** @type {((answer: any) => void)[]} */
  #waiting = [];

  /**
   * @param {string} site the address of the game's folder
   * @param {import("./python.js").Build} build
   */
  constructor(site, build) {
    this.#worker.onerror = (event) =>
      this.failed.send(/SyntaxError/.test(event.message) ? "old" : "load");
    this.#worker.onmessage = ({ data }) => {
      if ("answer" in data) this.#waiting.shift()?.(JSON.parse(data.answer));
      else if ("share" in data) this.loading.send(data.share);
      else this.failed.send(data.failed);
    };
    this.#worker.postMessage({ site, build });
  }

  /** @type {Transport["request"]} */
  async request(method, path, sent, language) {
    this.#worker.postMessage(JSON.stringify({ method, path, body: sent, language }));
    const { status, body, kept = true } = await new Promise((done) => this.#waiting.push(done));
    this.kept.send(kept);
    return { status, body };
  }
}
