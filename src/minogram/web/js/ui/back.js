/**
 * The browser's Back closes the top popup, or else leaves a lesson, Practice, a review or the analyser.
 *
 * Each of those layers has an entry in the browser's history. One that is closed in another way
 * leaves its entry for the next to use, since taking it out would race with whatever opens next.
 */

import { closable, dialogsChanged } from "./dialog.js";

/** @param {import("../start.js").Page} page */
export function startBack({ stage, playing, game }) {
  let depth = history.state?.depth ?? 0;
  let address = location.href;
  const aside = () => (stage.scene === playing ? null : stage.scene);
  const record = () => {
    const layers = closable().length + (aside() || (stage.scene && game.view?.lesson) ? 1 : 0);
    address = location.href;
    history.replaceState({ depth }, "");
    while (depth < layers) history.pushState({ depth: ++depth }, "");
    // So that a reload can bring the scene back.
    if (aside()) history.replaceState({ depth, scene: aside()?.name, id: aside()?.view?.id }, "");
  };
  for (const signal of [dialogsChanged, stage.switched]) signal.listen(record);
  addEventListener("popstate", ({ state }) => {
    const back = state?.depth < depth; // a link to a deal has no state
    depth = state?.depth ?? 0;
    if (!back) return;
    history.replaceState(state, "", address); // or a link that has been played would be dealt again
    const close = closable().at(-1);
    if (close) close();
    else if (aside()) playing.resume();
    else if (game.view?.lesson) playing.skipped.send();
    else history.back();
  });
}
