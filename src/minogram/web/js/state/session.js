/** The event and the player, as the engine last told them. */

import { Signal } from "./signal.js";

/**
 * @typedef {object} Rules
 * @property {number} rows
 * @property {number} cols
 * @property {number} mines
 * @property {string} flood
 * @property {[number, number]} lines
 * @property {string} opening
 * @property {number} lives
 * @property {boolean} fair
 * @property {boolean} [strict]
 */
/**
 * @typedef {object} Question
 * @property {string} id
 * @property {"tick" | "text" | "choice"} kind
 * @property {string} text
 * @property {boolean} required
 * @property {string[]} choices
 * @property {string} wording stands for the words that the player saw
 */
/**
 * @typedef {object} EventSettings
 * @property {string} title
 * @property {string} notice
 * @property {boolean} open
 * @property {boolean} casual
 * @property {boolean} practice
 * @property {boolean} analyser
 * @property {number | null} attempts
 * @property {Question[]} [questions]
 * @property {string | null} [logo]
 * @property {{background: string, text: string} | null} [accent]
 * @property {string[] | null} [offered] the presets on offer; the first leads
 * @property {boolean} [top] whether phones may show the top 8
 */

/** @typedef {{title: string, claims: {preset: string, fair: boolean, claim: string}[]}} Earlier */

export class Session {
  /** Whether the engine has answered. Until then the fields below are only placeholders. */
  known = false;
  /** @type {EventSettings} */
  event = {
    title: "Minogram",
    notice: "",
    open: true,
    casual: false,
    practice: false,
    analyser: false,
    attempts: null,
  };
  /** @type {{first_name: string, last_name: string} | null} */
  player = null;
  /** @type {{idle_seconds: number, revoked?: boolean} | null} */
  kiosk = null;
  /** @type {string | null} the id of the latest game */
  game = null;
  /** @type {{id: string, mode: string, preset: string | null, day: string | null, seconds: number}[]} */
  waiting = [];
  /** Whether this browser's player was erased or forgotten. */
  ended = false;
  /** @type {Earlier | null} this browser's part in an event that has been put away */
  earlier = null;
  /** Whether the engine runs in this browser. */
  offline = false;
  /** @type {Record<string, Rules>} */
  presets = {};
  /** @type {{rows: number, cols: number, lives: number, batch?: number, file?: number}} */
  limits = { rows: 0, cols: 0, lives: 0 };
  /** @type {Signal<object>} gives the engine's answer */
  changed = new Signal();

  #api;

  /** @param {import("../net/api.js").Api} api */
  constructor(api) {
    this.#api = api;
  }

  get admitted() {
    return !!this.player || this.event.casual;
  }

  async load() {
    this.take(await this.#api.get("session"));
  }

  /** @param {object} details */
  async join(details) {
    const key = crypto.getRandomValues(new Uint32Array(5)).join("-"); // so that a retry joins once
    this.take(await this.#api.post("players", { ...details, key }));
  }

  /** Resign the live game, and end the session. */
  end() {
    return this.#api.request("DELETE", "session");
  }

  /** @param {object} answer */
  take(answer) {
    Object.assign(this, answer, { known: true });
    this.changed.send(answer);
  }
}
