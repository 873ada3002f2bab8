/**
 * The game in play: the engine's latest view, and the moves that it has not answered yet.
 * A request carries all the unanswered moves, with the turn that they follow, and the engine passes
 * over those that it has stored. So they can be sent again at any time: before the last request is
 * answered, after it is lost, or from the device after a reload or by another tab.
 */

import { newKey, Refusal, sleep, utcOffset } from "../net/api.js";
import { indexOf, isCovered, parsePosition } from "./position.js";
import { Queues } from "./queues.js";
import { Signal } from "./signal.js";

/** @import { Move, View } from "./view.js" */

const DEAL_TIMEOUT_MS = 15000; // dense fair rules take the dealer a few seconds
const AFTER_FAULT_MS = 3000;
const LEAST_GAP_MS = 50;

export class Game {
  /** @type {View | null} */
  view = null;
  /** @type {Move[]} */
  pending = [];
  /** The most moves that one request may carry. */
  batch = 100;

  /** @type {Signal<void>} anything to be drawn has changed */
  changed = new Signal();
  /** @type {Signal<View>} another game is on the board */
  began = new Signal();
  /** @type {Signal<View>} a move has been answered, or was made in another tab */
  moved = new Signal();
  /** @type {Signal<View>} */
  ended = new Signal();
  /** @type {Signal<unknown>} the engine would not take a move */
  refused = new Signal();
  /** @type {Signal<{count: number, cause: "life" | "resigned" | "tab"}>} moves were not played */
  dropped = new Signal();
  /** @type {Signal<boolean>} whether anything is still to be answered */
  busy = new Signal();

  #api;
  #device;
  /** The turn that the pending moves follow. It lags the view's if some may be stored already. */
  #turn = 0;
  #answeredAt = { steady: 0, wall: 0 };
  /** @type {Promise<unknown>} */
  #line = Promise.resolve();
  #tasks = 0;
  #sending = false;
  #moveMade = () => {};
  /** @type {Move[]} what the latest request for moves carries */
  #latest = [];
  #queues;
  #resigning = "";
  /** @type {number | null} where an unranked clock stood as its player left, until they are back */
  #leftAt = null;

  /**
   * @param {import("../net/api.js").Api} api
   * @param {import("./device.js").Device} device
   */
  constructor(api, device) {
    this.#api = api;
    this.#device = device;
    this.#queues = new Queues(device);
  }

  get live() {
    return this.view?.status === "playing";
  }

  /** Whether a move has been made in the game in play. */
  get begun() {
    return this.live && (!!this.view?.begun || this.pending.length > 0);
  }

  get seconds() {
    const { steady, wall } = this.#answeredAt;
    // The steady clock stands still while a phone sleeps, and the wall clock can be set back.
    const since = Math.max(performance.now() - steady, Date.now() - wall) / 1000;
    const seconds = this.view?.seconds ?? 0;
    return this.view?.clock_runs ? (this.#leftAt ?? seconds + since) : seconds;
  }

  /** What the player sees: the engine's position, with the flags that are still on their way. */
  get position() {
    const position = parsePosition(this.view?.position ?? "0x0x0");
    for (const { kind, cell } of this.pending) {
      const index = indexOf(position, cell);
      if (kind.endsWith("flag") && isCovered(position.faces[index]))
        position.faces[index] = kind === "flag" ? "F" : "H";
    }
    return position;
  }

  /**
   * Deal, once the pending moves are in. It is refused if it would end a game that it does not name.
   * @param {object} wanted the body of `POST api/games`
   * @param {AbortSignal} [signal] calls it off
   */
  deal(wanted, signal) {
    const key = newKey();
    return this.#inTurn(async () => {
      const body = { replaces: "", ...wanted, key, utc_offset: utcOffset() };
      this.show(await this.#api.post("games", body, { timeout: DEAL_TIMEOUT_MS, signal }));
      this.#leftAt = null;
    });
  }

  /**
   * @param {string} id
   * @param {(view: View) => Promise<View | null>} choose what to show, once that game is known
   */
  load(id, choose = async (view) => view) {
    return this.#inTurn(async () => {
      const view = await choose(await this.#api.get(`games/${id}`));
      if (view) this.show(view);
      else this.clear();
    });
  }

  /** Ask for the view again. */
  refresh() {
    const ask = async () => this.view && this.show(await this.#api.get(`games/${this.view.id}`));
    return this.#inTurn(ask).catch((error) => this.#recover(error));
  }

  /** No move is taken after this, however long the answer takes. */
  resign() {
    const id = (this.#resigning = this.view?.id ?? "");
    return this.#order(id, () => "resign").finally(() => (this.#resigning = ""));
  }

  /**
   * An unranked clock runs only while its player is `here`. It stops at once, network or none.
   * @param {boolean} here
   */
  attend(here) {
    if (!this.view || !this.live || this.view.ranked) return;
    if (!here) this.#leftAt ??= this.seconds;
    this.#order(this.view.id, ({ paused }) =>
      here ? (paused || this.#leftAt !== null) && "resume" : !paused && "pause",
    ).then(() => here && (this.#leftAt = null));
  }

  /** A page that crashes sends no pause, so the next visit must know where the clock stood. */
  noteClock() {
    const { id, ranked, clock_runs } = this.view ?? {};
    if (clock_runs && !ranked && this.#leftAt === null)
      this.#device.write("clock", { id, seconds: this.seconds });
  }

  /** The device has slept since the clock was last noted. */
  wake() {
    if (!this.view?.clock_runs || this.view.ranked) return;
    this.#leftAt ??= this.#notedClock(this.view);
    this.attend(true);
  }

  /** @param {Move[]} moves */
  play(...moves) {
    if (!this.live || !moves.length) return;
    if (this.#resigning === this.view?.id)
      return this.dropped.send({ count: moves.length, cause: "resigned" });
    this.#setPending([...this.pending, ...moves]);
    this.#moveMade();
    this.#send();
    this.changed.send();
  }

  /** Resolves once all that was asked for so far has been answered. */
  async settled() {
    while (this.#tasks) await this.#line;
  }

  /** Take the game off the board. */
  clear() {
    this.#setPending([]);
    this.#device.write("playing", null);
    this.view = null;
  }

  /**
   * @param {View} view
   * @param {boolean} answersMove
   */
  show(view, answersMove = false) {
    const before = this.view;
    const another = before?.id !== view.id;
    const over = view.status !== "playing";
    this.view = view;
    this.#answeredAt = { steady: performance.now(), wall: Date.now() };
    // Moves made on a board that has since been reshuffled, or after a slip, would be blind.
    const same = view.lives === before?.lives && view.slips === before?.slips;
    const blind = another || over || same ? 0 : this.pending.length;
    if (another || over || blind) this.#setPending([]);
    if (!this.pending.length) this.#turn = view.turn;
    if (another) this.#leftAt = before || view.ranked ? null : this.#notedClock(view);
    if (another) this.#restore();
    if (another || over) this.#device.write("playing", over ? null : view.id);
    if (another) this.began.send(view);
    else if (answersMove || view.turn !== before?.turn) this.moved.send(view);
    this.changed.send();
    if (blind) this.dropped.send({ count: blind, cause: "life" });
    if (over && (another || before?.status === "playing")) this.ended.send(view);
  }

  /** @param {View} view */
  #notedClock({ id }) {
    const noted = this.#device.read("clock");
    return noted?.id === id ? noted.seconds : 0;
  }

  /**
   * @param {string} id
   * @param {(view: View) => string | false} needed the action, as the game stands when its turn comes
   */
  #order(id, needed) {
    const send = async () => {
      const action = this.live && this.view?.id === id && needed(this.view);
      const body = { left_at: this.#leftAt };
      if (action)
        this.show(await this.#api.post(`games/${id}/${action}`, body, { keepalive: true }));
    };
    return this.#inTurn(send).catch((error) => this.#recover(error));
  }

  /** Take up moves that another tab, or an earlier visit, has left unanswered. */
  #restore() {
    const kept = this.view && this.#queues.take(this.view);
    if (!kept) return;
    this.#turn = kept.turn;
    this.#setPending(kept.moves);
    this.#send();
  }

  /** @param {Move[]} moves */
  #setPending(moves) {
    if (!moves.length && !this.pending.length) return;
    this.pending = moves;
    const { id = "", lives = 0 } = this.view ?? {};
    this.#queues.keep({ id, lives, turn: this.#turn, moves });
  }

  /**
   * @template Value
   * @param {() => Promise<Value>} task
   */
  #inTurn(task) {
    if (++this.#tasks === 1) this.busy.send(true);
    const done = this.#line.then(task).finally(() => --this.#tasks || this.busy.send(false));
    this.#line = done.catch(() => {});
    return done;
  }

  #send() {
    if (this.#sending) return;
    this.#sending = true;
    this.#inTurn(async () => {
      const stop = new AbortController();
      try {
        await this.#sendAll(stop.signal);
      } catch (error) {
        this.#recover(error);
      } finally {
        stop.abort();
        this.#sending = false;
      }
    });
  }

  /**
   * A second request may follow half a round trip behind, so no move waits a whole one to leave.
   * @param {AbortSignal} signal
   */
  async #sendAll(signal) {
    for (let earlier = Promise.resolve(); this.pending.length;) {
      const moveMade = new Promise((done) => (this.#moveMade = () => done(null)));
      const gap = sleep(Math.max(LEAST_GAP_MS, this.#api.roundTrip / 2));
      const answered = this.#sendBatch(signal);
      await Promise.race([answered, Promise.all([earlier, gap, moveMade])]);
      earlier = answered;
      if (!this.pending.length) this.#restore();
    }
  }

  /** @param {AbortSignal} signal */
  async #sendBatch(signal) {
    let carried = this.pending;
    const body = () => {
      this.#latest = carried = this.pending.slice(0, this.batch);
      const moves = carried.map(({ cell: [row, col], ...more }) => ({ ...more, row, col }));
      return { turn: this.#turn, moves, left_at: this.#leftAt ?? undefined };
    };
    try {
      const path = `games/${this.view?.id}/batch`;
      const { taken, ...view } = await this.#api.post(path, body, { signal });
      const done = carried.slice(0, taken);
      const left = this.pending.filter((move) => !done.includes(move));
      const overtaken = signal.aborted || view.turn < this.#turn;
      if (!overtaken) this.#follow(view, left, left.length < this.pending.length);
    } catch (error) {
      if (!(error instanceof Refusal && error.code === "stale")) throw error;
      if (signal.aborted || carried !== this.#latest) return; // a later request arrived before it
      // Another tab has moved. Its flags could make a chord open cells that were never meant.
      const stored = error.stored.map((place) => carried[place]);
      const left = this.pending.filter((move) => !stored.includes(move));
      const kept = left.filter(({ kind }) => kind !== "chord");
      this.#follow(error.view, kept, false);
      if (kept.length < left.length)
        this.dropped.send({ count: left.length - kept.length, cause: "tab" });
    }
  }

  /**
   * @param {View} view
   * @param {Move[]} left the moves that are still to be played on it
   * @param {boolean} answersMove
   */
  #follow(view, left, answersMove) {
    this.#turn = view.turn;
    this.#setPending(left);
    this.show(view, answersMove);
  }

  /** @param {unknown} error */
  #recover(error) {
    if (error instanceof Refusal && error.code === "fault" && this.pending.length) {
      // The moves stay, but make way meanwhile: a new game must not wait on a lasting fault.
      this.#api.waiting.send("not_stored");
      return void setTimeout(() => this.#send(), AFTER_FAULT_MS);
    }
    const count = this.pending.length;
    this.#setPending([]);
    if (error instanceof Refusal && error.view) {
      this.show(error.view);
      return count ? this.dropped.send({ count, cause: "tab" }) : undefined;
    }
    this.changed.send();
    this.refused.send(error);
  }
}
