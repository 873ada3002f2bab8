/** Asking for help with the game in play. Where it costs a ranking or a star, the player is asked. */

import { SLOW } from "../net/api.js";
import { t } from "../text/text.js";
import { confirm } from "../ui/dialog.js";

export class Asking {
  /** The id of the game that the player has agreed to be helped with. */
  #agreedFor = "";

  /** @param {import("../start.js").Page} page */
  constructor(page) {
    this.page = page;
  }

  async consent() {
    const { view } = this.page.game;
    if (!(view?.ranked || view?.star_in_reach) || this.#agreedFor === view.id) return true;
    const star = [t("With help, this day still counts for your streak, but gets no star.")];
    const agreed = await (view.ranked
      ? this.#agreesToUnrank()
      : confirm(t("Get help, and lose the star?"), star, t("Get help")));
    if (agreed) this.#agreedFor = view.id;
    return agreed;
  }

  #agreesToUnrank() {
    const costs = [
      t("With help, this game becomes unranked: its score will not count on the leaderboard."),
      this.page.session.event.attempts !== null && t("It still uses up an attempt."),
    ];
    return confirm(t("Get help, and lose the ranking?"), costs, t("Get help"));
  }

  /**
   * The engine's answer, or null if the player declined, or has moved on while it was on its way.
   * @param {"hint" | "odds" | "agent"} help
   * @param {object} more
   */
  async ask(help, more = {}) {
    const { game, api } = this.page;
    if (!(await this.consent())) return null;
    await game.settled();
    if (!game.view || !game.live) return null;
    const { id, helped } = game.view;
    const body = { ...more, unrank: this.#agreedFor === id };
    const answer = await api.post(`games/${id}/${help}`, body, SLOW);
    // Help changes the ranking, and a later turn is another tab's.
    if (game.view?.id === id && (!helped || answer.turn > game.view.turn)) await game.refresh();
    const current = game.live && game.view?.id === id && game.view.turn === answer.turn;
    return current ? answer : null;
  }
}
