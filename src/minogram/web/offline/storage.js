/** The browser's database of games. offline/worker/keeper.py says how it is used. */

/** @typedef {{stamp: number, hand: string[], progress: string | null}} Head */
/** @typedef {{record: {id: string, turn: number, status: string}, steps: unknown[]}} Game */
/** @typedef {Game & {listed: number | null, whole: boolean}} Row */
/** @typedef {Record<"head" | "records" | "steps", IDBObjectStore>} Stores */

const VERSION = 2;
const STORES = ["head", "records", "steps"];
const HEAD = "head";
const OPEN_MS = 5000; // a blocked database can leave the question unanswered
const REOPEN_MS = 50; // once it has, no move waits for it

export class Storage {
  /** @type {IDBDatabase | null} */
  #database = null;
  #patience = OPEN_MS;

  /** @param {string} name */
  constructor(name) {
    this.name = name;
  }

  /** @returns {Promise<Head | undefined>} */
  head() {
    return this.#within("readonly", ({ head }) => result(head.get(HEAD)));
  }

  /** @param {string} id */
  game(id) {
    return this.#within("readonly", async (stores) => {
      const row = await result(stores.records.get(id));
      return row && whole(stores, row.record);
    });
  }

  /**
   * Each finished game as JSON.
   * @param {string[]} except
   */
  finished(except) {
    return this.#within("readonly", async (stores) => {
      const all = await recordsOf(stores.records.getAll());
      const ended = all.filter(({ id, status }) => status !== "playing" && !except.includes(id));
      return Promise.all(ended.map((record) => whole(stores, record).then(JSON.stringify)));
    });
  }

  records() {
    return this.#within("readonly", ({ records }) => recordsOf(records.getAll()));
  }

  /**
   * @param {string} least
   * @param {string} most
   */
  ids(least, most) {
    const range = IDBKeyRange.bound(least, most);
    return this.#within("readonly", ({ records }) => result(records.getAllKeys(range)));
  }

  /**
   * The records of those that it has.
   * @param {string[]} ids
   */
  some(ids) {
    return this.#within("readonly", async ({ records }) => {
      const rows = await Promise.all(ids.map((id) => result(records.get(id))));
      return rows.flatMap((row) => row?.record ?? []);
    });
  }

  /**
   * The records of the latest listed games that ended before a time.
   * @param {number | null} before
   * @param {number} most
   */
  listed(before, most) {
    const until = before ?? Infinity;
    return this.#within("readonly", async ({ records }) => {
      const index = records.index("listed");
      const walk = index.openKeyCursor(IDBKeyRange.upperBound(until, true), "prev");
      (await result(walk))?.advance(most);
      const since = walk.readyState === "pending" && (await result(walk))?.key;
      return recordsOf(index.getAll(IDBKeyRange.bound(since || -Infinity, until, false, true)));
    });
  }

  /**
   * Says whether the head still had the stamp expected. If not, nothing is written.
   * @param {number | null} expected
   * @param {Head} next
   * @param {Row[]} rows
   */
  write(expected, next, rows) {
    return this.#within("readwrite", async ({ head, records, steps }) => {
      if (((await result(head.get(HEAD)))?.stamp ?? null) !== expected) return false;
      head.put(next, HEAD);
      for (const { record, listed, whole, steps: added } of rows) {
        records.put({ record, listed });
        if (whole) steps.delete(stepsOf(record.id));
        // A turn can have two steps: its move, and the deal that a resignation brings.
        for (const step of added) steps.add(step, [record.id, record.turn, record.status]);
      }
      return true;
    });
  }

  /**
   * Gives the work's result once its transaction has committed.
   * @template T
   * @param {IDBTransactionMode} mode
   * @param {(stores: Stores) => Promise<T>} work
   */
  async #within(mode, work) {
    const transaction = await this.#begin(mode).catch(() => this.#begin(mode));
    const committed = new Promise((done, fail) => {
      transaction.oncomplete = done;
      transaction.onabort = () => fail(transaction.error);
    });
    const stores = Object.fromEntries(STORES.map((name) => [name, transaction.objectStore(name)]));
    const found = work(/** @type {Stores} */ (stores)).catch((error) => {
      transaction.abort();
      throw error;
    });
    return (await Promise.all([found, committed]))[0];
  }

  /**
   * A browser may close a connection at any time, so one that fails is not used again.
   * @param {IDBTransactionMode} mode
   */
  async #begin(mode) {
    if (!this.#database) await this.#open();
    try {
      return /** @type {IDBDatabase} */ (this.#database).transaction(STORES, mode);
    } catch (error) {
      this.#database = null;
      throw error;
    }
  }

  /** A connection that comes too late for its request serves the next. */
  async #open() {
    const opened = open(this.name).then((database) => {
      if (this.#database) database.close();
      else [this.#database, this.#patience] = [database, OPEN_MS];
    });
    const late = new Promise((_, fail) => setTimeout(fail, this.#patience, new Error("No answer")));
    await Promise.race([opened, late]).catch((error) => {
      this.#patience = REOPEN_MS;
      throw error;
    });
  }
}

/** @param {string} name */
async function open(name) {
  const request = indexedDB.open(name, VERSION);
  request.onupgradeneeded = ({ oldVersion }) => {
    if (oldVersion) return request.transaction?.objectStore("records").deleteIndex("day");
    request.result.createObjectStore("head");
    request.result.createObjectStore("steps");
    const records = request.result.createObjectStore("records", { keyPath: "record.id" });
    records.createIndex("listed", "listed");
  };
  const database = await result(request);
  database.onversionchange = () => database.close();
  return database;
}

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function result(request) {
  return new Promise((done, fail) => {
    request.onsuccess = () => done(request.result);
    request.onerror = () => fail(request.error);
  });
}

/** @param {IDBRequest<Game[]>} request */
async function recordsOf(request) {
  return (await result(request)).map((row) => row.record);
}

/**
 * A step that came from a history file is kept as its text.
 * @param {Stores} stores
 * @param {Game["record"]} record
 */
async function whole({ steps }, record) {
  const found = await result(steps.getAll(stepsOf(record.id)));
  return {
    record,
    steps: found.map((step) => (typeof step === "string" ? JSON.parse(step) : step)),
  };
}

/** @param {string} id */
function stepsOf(id) {
  return IDBKeyRange.bound([id], [id, Infinity]);
}
