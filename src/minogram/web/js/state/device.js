/** What this browser keeps. Where storage is full or blocked, it lasts only for the visit. */

/** @typedef {"moves" | "taps" | "analyser" | "last" | "clock" | "pencil" | "ready" | "playing" | "earlier"} Kept */

const SETTINGS = "minogram.settings.v1";
/** @type {Kept[]} */
const KEPT = ["moves", "taps", "analyser", "last", "clock", "pencil", "playing"];
const DEFAULTS = {
  /** auto, light, dark or contrast */
  theme: "auto",
  /** What a tap does: auto (select when cells are small), direct or select */
  taps: "auto",
  /** The milliseconds that make a press long */
  hold: 420,
  /** Whether the Flag switch stays on for the next deal */
  keepSwitch: false,
  sound: false,
  /** Whether the player has opened an empty cell's diagonals, or a line, with one press */
  corners: false,
  line: false,
  /** Whether the player has been shown the rules */
  welcomed: false,
  /** Whether the player knows Minesweeper, and takes only each lesson's guided position */
  hurries: false,
  /** A language's code, or "" to follow the browser */
  language: "",
};

export class Device {
  /** Whether the latest write was stored. */
  keeps = true;
  /** @type {Map<string, unknown>} what storage would not take */
  #unstored = new Map();

  /**
   * @param {() => Storage} storage a function, since even naming a blocked storage throws
   * @param {string} site the page's folder, since several games can share an origin
   */
  constructor(storage, site) {
    this.storage = storage;
    this.site = site;
    /** @type {typeof DEFAULTS} */
    this.settings = { ...DEFAULTS, ...this.#read(SETTINGS) };
  }

  /** @param {Partial<typeof DEFAULTS>} changes */
  saveSettings(changes) {
    Object.assign(this.settings, changes);
    // Another tab may have changed others since this one read them.
    this.#write(SETTINGS, { ...this.#read(SETTINGS), ...changes });
  }

  /** @param {Kept} name */
  keyOf(name) {
    return `minogram.${name}.v1 ${this.site}`;
  }

  /** @param {Kept} name */
  read(name) {
    return this.#read(this.keyOf(name));
  }

  /**
   * @param {Kept} name
   * @param {unknown} value null removes it
   */
  write(name, value) {
    this.#write(this.keyOf(name), value);
  }

  /** Drop all that was kept for a player. On a shared device that includes the settings. */
  forget(shared = false) {
    for (const name of KEPT) this.write(name, null);
    if (!shared) return;
    Object.assign(this.settings, DEFAULTS);
    this.#write(SETTINGS, null);
  }

  /**
   * @param {string} key
   * @returns {any}
   */
  #read(key) {
    if (this.#unstored.has(key)) return this.#unstored.get(key);
    try {
      return JSON.parse(this.storage().getItem(key) ?? "null");
    } catch {
      return null;
    }
  }

  /**
   * @param {string} key
   * @param {unknown} value
   */
  #write(key, value) {
    try {
      if (value === null) this.storage().removeItem(key);
      else this.storage().setItem(key, JSON.stringify(value));
      this.#unstored.delete(key);
    } catch {
      this.#unstored.set(key, value);
    }
    this.keeps = !this.#unstored.has(key);
  }
}
