/** The page as `minogram site` writes it: the same page, with the engine in a worker. */

import { OfflineCopy } from "./copy.js";
import { Installing } from "./installing.js";
import { WorkerTransport } from "./transport.js";

// Not imported above, so that the engine, which takes longer, starts first.
const modules = Promise.all([import("../js/start.js"), import("./screens.js")]);
const installing = new Installing();
const build = JSON.parse(document.getElementById("build")?.textContent ?? "");
const copy = new OfflineCopy(build.snapshot.hash);
await copy.takeUpdate(modules);

const transport = new WorkerTransport(new URL(".", location.href).href, build);
const started = modules.then(([{ start }, screens]) => {
  const page = start(transport, screens.showRemembered);
  screens.offerCopy(page, copy, installing);
  return screens.offlineScreens(page);
});

transport.failed.listen((cause) =>
  started.then((page) => (cause === "old" ? page.tooOld() : page.loadFailed())),
);
transport.kept.listen(async (kept) => (await started).notKept(!kept));
transport.loading.listen(async (share) => (await started).loading(share));
// Not before, or it would download the engine a second time, and slow the start.
const stop = transport.kept.listen(() => {
  stop();
  copy.keepUp();
});
// Firefox asks the player, so this waits until they have begun to use the game.
addEventListener("click", () => navigator.storage?.persist?.().catch(() => {}), { once: true });
