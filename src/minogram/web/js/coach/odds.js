/** The odds overlay, which follows the game while it is on. */

import { t } from "../text/text.js";
import { note } from "../ui/note.js";
import { report } from "../ui/trouble.js";
import { estimateWords, oddsLayer } from "./layers.js";

export class OddsOverlay {
  on = false;

  /**
   * @param {import("../start.js").Page} page
   * @param {import("./ask.js").Asking} asking
   * @param {import("./hints.js").Hints} hints
   */
  constructor(page, asking, hints) {
    this.page = page;
    this.asking = asking;
    this.hints = hints;
    const { game, playing } = page;
    for (const signal of [game.began, game.ended]) signal.listen(() => this.#turn(false));
    game.moved.listen(({ last }) => {
      if (last?.reshuffled) playing.setLayer("odds", null);
      if (this.on && !game.pending.length) this.#refresh();
    });
  }

  async toggle() {
    const wasOn = this.on;
    this.#turn(!wasOn && (await this.asking.consent()));
    if (wasOn && !this.hints.shown) this.page.playing.comment();
    if (!this.on) return;
    this.#say(
      t("Each hidden cell shows its chance of a mine, in percent. Ticked cells are proven safe."),
    );
    this.#refresh();
  }

  /** @param {boolean} on */
  #turn(on) {
    this.on = on;
    if (!on) this.page.playing.setLayer("odds", null);
  }

  /** @param {string} words */
  #say(words) {
    if (!this.hints.shown) note(words, { tone: "strong" });
  }

  async #refresh() {
    /** @type {import("./layers.js").Odds | null} */
    const found = await this.asking.ask("odds").catch((error) => {
      this.#turn(false);
      report(this.page, error);
      return null;
    });
    if (!found || !this.on) return;
    this.page.playing.setLayer("odds", oddsLayer(found));
    if (!found.exact) this.#say(estimateWords());
  }
}
