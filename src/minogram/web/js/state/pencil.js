/** The cells that a player has marked "maybe a mine". The device keeps them: the engine is not told. */

/** @import { Cell } from "./position.js" */
/** @import { View } from "./view.js" */
/** @typedef {{game: string, cells: Cell[]}} Sheet */

const MOST_GAMES = 8; // several games can wait at once

export class Pencil {
  #device;

  /** @param {import("./device.js").Device} device */
  constructor(device) {
    this.#device = device;
  }

  /** @param {View} view */
  cells(view) {
    return this.#sheets().find(({ game }) => game === nameOf(view))?.cells ?? [];
  }

  /**
   * @param {View} view
   * @param {Cell} cell
   */
  has(view, cell) {
    return this.cells(view).some((each) => `${each}` === `${cell}`);
  }

  /**
   * @param {View} view
   * @param {Cell} cell
   * @param {boolean} marked
   */
  set(view, cell, marked) {
    if (this.has(view, cell) === marked) return;
    const others = this.cells(view).filter((each) => `${each}` !== `${cell}`);
    const sheet = { game: nameOf(view), cells: marked ? [...others, cell] : others };
    const earlier = this.#sheets().filter(({ game }) => game !== sheet.game);
    this.#device.write("pencil", [sheet, ...earlier].slice(0, MOST_GAMES));
  }

  /** @returns {Sheet[]} */
  #sheets() {
    return this.#device.read("pencil") ?? [];
  }
}

/**
 * A lost life deals the mines afresh, so its marks go as its flags do.
 * @param {View} view
 */
function nameOf({ id, lives }) {
  return `${id} ${lives}`;
}
