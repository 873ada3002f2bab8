/** The moves that are not yet answered, as the device keeps them: a queue for each tab. */

import { newKey } from "../net/api.js";

/** @import { Move, View } from "./view.js" */
/** @typedef {{id: string, lives: number, turn: number, moves: Move[], tab?: string}} Queue */

export class Queues {
  #tab = newKey();
  #device;

  /** @param {import("./device.js").Device} device */
  constructor(device) {
    this.#device = device;
  }

  /** @param {Queue} queue this tab's */
  keep(queue) {
    const others = this.#all().filter(({ tab }) => tab !== this.#tab);
    this.#write(queue.moves.length ? [...others, { ...queue, tab: this.#tab }] : others);
  }

  /**
   * One that can be played on this view. Its tab may still be open: no move is played twice.
   * @param {View} view
   */
  take({ id, lives, status }) {
    const all = this.#all();
    const fits = (/** @type {Queue} */ queue) => queue.lives === lives && status === "playing";
    const taken = all.find((queue) => queue.id === id && fits(queue));
    const left = all.filter((queue) => queue !== taken && (queue.id !== id || fits(queue)));
    if (left.length < all.length) this.#write(left);
    return taken;
  }

  /** @returns {Queue[]} */
  #all() {
    return [this.#device.read("moves") ?? []].flat();
  }

  /** @param {Queue[]} queues */
  #write(queues) {
    this.#device.write("moves", queues.length ? queues : null);
  }
}
