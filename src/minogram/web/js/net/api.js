/** Asking the engine. Every request is safe to repeat, so it is repeated until it is answered. */

import { Signal } from "../state/signal.js";
import { language } from "../text/text.js";

/** @typedef {"GET" | "POST" | "DELETE"} Method */
/** @typedef {{status: number, body: any, wait?: number}} Answer `wait` is Retry-After in milliseconds */
/**
 * The way to the engine, on a server or in a worker. `request` rejects if it cannot be reached.
 * @typedef {object} Transport
 * @property {(method: Method, path: string, body: object | undefined, language: string, advice?: {timeout?: number, keepalive?: boolean}) => Promise<Answer>} request
 */
/** @typedef {{timeout?: number, keepalive?: boolean, signal?: AbortSignal}} Sending */

export const SLOW = { timeout: 30000 }; // for a request that makes the solver work
const FIRST_TIMEOUT_MS = 4000;
const FIRST_WAIT_MS = 100;
const LONGEST_WAIT_MS = 3000;
const QUIET_TRIES = 2; // a single dropped request is not worth a message
const FAULT_TRIES = 3;
const FAULT = 500;
const TOO_MANY = 429;

/** The engine's no. `code` is stable, and `fields` holds a sentence for each field at fault. */
export class Refusal extends Error {
  /** @param {{code?: string, message?: string, fields?: Record<string, string>, view?: any, stored?: number[]}} body */
  constructor({ code = "unknown", message = "", fields = {}, view = null, stored = [] }) {
    super(message);
    this.code = code;
    this.fields = fields ?? {};
    this.view = view;
    this.stored = stored;
  }
}

export class Api {
  /** @type {Signal<string | null>} why requests wait: "offline" or a refusal's code, then null */
  waiting = new Signal();
  /** How many milliseconds the latest answer took. */
  roundTrip = 0;
  /** @type {Set<() => void>} */
  #sleepers = new Set();
  /** @type {Set<object>} the requests that the player has been told are waiting */
  #told = new Set();

  /** @param {Transport} transport */
  constructor(transport) {
    this.transport = transport;
  }

  /**
   * @param {string} path below `api/`
   * @param {Sending} [sending]
   */
  get(path, sending) {
    return this.request("GET", path, undefined, sending);
  }

  /**
   * @param {string} path
   * @param {object | (() => object)} [body]
   * @param {Sending} [sending]
   */
  post(path, body, sending) {
    return this.request("POST", path, body, sending);
  }

  /**
   * A server that keeps failing gives the refusal "fault". `signal` stops further tries.
   * @param {Method} method
   * @param {string} path
   * @param {object | (() => object)} [body] a function is asked again for each try
   * @param {Sending} sending
   * @returns {Promise<any>}
   */
  async request(method, path, body, { timeout = FIRST_TIMEOUT_MS, keepalive, signal } = {}) {
    const self = {};
    for (let tries = 1, faults = 0; ; tries += 1) {
      // One that is called off gets no answer, so nothing else would take its message down.
      if (signal?.aborted && this.#told.delete(self) && !this.#told.size) this.waiting.send(null);
      signal?.throwIfAborted();
      const advice = { timeout: timeout * Math.min(tries, 5), keepalive };
      const sent = typeof body === "function" ? body() : body;
      const sentAt = performance.now();
      const answer = await this.transport
        .request(method, `api/${path}`, sent, language.code, advice)
        .catch(() => null);
      if (answer && answer.status < FAULT && answer.status !== TOO_MANY) {
        this.roundTrip = performance.now() - sentAt;
        this.#told.clear();
        this.waiting.send(null);
        if (answer.status >= 400) throw new Refusal(answer.body ?? {});
        return answer.body;
      }
      if (answer?.status === FAULT && ++faults === FAULT_TRIES)
        throw new Refusal({ code: "fault" });
      const cause = answer?.body?.code ?? "offline";
      if (tries > QUIET_TRIES) {
        this.#told.add(self);
        this.waiting.send(cause);
      }
      const backOff = Math.min(FIRST_WAIT_MS * 2 ** (tries - 1), LONGEST_WAIT_MS);
      await this.#rest(Math.max(answer?.wait ?? 0, backOff));
    }
  }

  /** Try again now, since the network is back. */
  hurry() {
    for (const wake of this.#sleepers) wake();
  }

  /**
   * @param {number} milliseconds
   * @returns {Promise<void>}
   */
  #rest(milliseconds) {
    return new Promise((done) => {
      const wake = () => this.#sleepers.delete(wake) && done();
      this.#sleepers.add(wake);
      setTimeout(wake, milliseconds);
    });
  }
}

/** It marks a request, so that one which is sent again is done once. */
export function newKey() {
  return crypto.getRandomValues(new Uint32Array(4)).join("-");
}

/** In minutes east. It tells the engine which day is today. */
export function utcOffset() {
  return Math.round(-new Date().getTimezoneOffset());
}

/** @param {number} milliseconds */
export function sleep(milliseconds) {
  return new Promise((wake) => setTimeout(wake, milliseconds));
}
