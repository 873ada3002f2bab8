/** Hint, and the rest of the help, which waits behind the Coach button. */

import { h } from "../dom.js";
import { t } from "../text/text.js";
import { openDialog } from "../ui/dialog.js";
import { card } from "../ui/forms.js";
import { report } from "../ui/trouble.js";
import { Agents } from "./agents.js";
import { Asking } from "./ask.js";
import { Hints } from "./hints.js";
import { OddsOverlay } from "./odds.js";

/** @param {import("../start.js").Page} page */
export function helpers(page) {
  const asking = new Asking(page);
  const hints = new Hints(page, asking);
  const odds = new OddsOverlay(page, asking, hints);
  const agents = new Agents(page, asking);
  const help = {
    hint: () => hints.next(),
    odds: () => odds.toggle(),
    agent: () => agents.move(),
    autoplay: () => agents.autoplay(),
  };
  const choose = () => {
    /** @type {(picture: string, label: string, use: () => Promise<void>) => HTMLElement} */
    const choice = (picture, label, use) =>
      card(picture, label, [], () => {
        close();
        use().catch((error) => report(page, error));
      });
    const choices = [
      choice("odds", t("Odds"), help.odds),
      choice("agent", t("Agent move"), help.agent),
      choice("play", t("Autoplay"), help.autoplay),
    ];
    choices[0].setAttribute("aria-pressed", String(odds.on));
    const close = openDialog(t("Coach"), {}, h("div", { class: "cards list" }, ...choices));
  };
  return { ...help, coach: () => (agents.running ? help.autoplay() : choose()) };
}
