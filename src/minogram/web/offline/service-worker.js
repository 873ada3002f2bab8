/**
 * Serves one build from the cache. It is installed only once every file has arrived with the right
 * hash, so a download that is cut, or a host in the middle of an upload, leaves the old build whole.
 * Files that a build shares with the one before are not downloaded again.
 *
 * Any site of the same origin can clear the cache. The page is cached last, so it is the sign of a
 * whole copy. Without it the network comes first, until the game asks for the copy to be filled.
 */

/** @type {{files: Record<string, string>, snapshot: string}} `minogram site` fills this in */
const BUILD = { files: {}, snapshot: "" };

/** @type {any} */
const worker = self;
const PAGE = "index.html";
const SITE = new URL(".", location.href).href;
const NAME = BUILD.snapshot.split("?")[1];
const opened = () => caches.open(`minogram ${SITE}`); // as in files.js
const addressOf = (/** @type {string} */ path) => `${SITE}${path}?${BUILD.files[path]}`;

worker.oninstall = (/** @type {any} */ event) => event.waitUntil(fillCache());

worker.onactivate = (/** @type {any} */ event) =>
  event.waitUntil(dropOtherBuilds().then(() => worker.clients.claim()));

worker.onmessage = (/** @type {any} */ event) =>
  event.waitUntil(answer(event.data).then((found) => event.ports[0]?.postMessage(found)));

worker.onfetch = (/** @type {any} */ event) => {
  const { origin, pathname } = new URL(event.request.url);
  const path = `${origin}${pathname}`.replace(SITE, "") || PAGE;
  // The engine's files are left to files.js, which shows their progress.
  if (Object.hasOwn(BUILD.files, path) && !path.startsWith("engine/"))
    event.respondWith(respond(path, event.request));
};

/**
 * @param {string} path
 * @param {Request} request
 */
async function respond(path, request) {
  const find = async (/** @type {string} */ name) => (await opened()).match(addressOf(name));
  const [kept, whole] = await Promise.all([path, PAGE].map((name) => find(name).catch(() => {})));
  if (kept && whole) return kept;
  return fetch(request, { cache: "no-cache" })
    .then(async (found) => (found.ok ? bare(await found.blob()) : found))
    .catch(() => kept ?? Response.error());
}

/**
 * A response with none of the host's traits. A browser shows no page from one that was redirected,
 * and it keeps one with a lifetime in memory, to mix it into the next build.
 * @param {Blob} body
 */
function bare(body) {
  return new Response(body, { headers: { "Content-Type": body.type } });
}

/**
 * Says whether the copy is whole, and whether this worker was free to take over.
 * @param {"fill" | "take over" | "take over if alone"} order
 */
async function answer(order) {
  const whole = await fillCache().then(
    () => true,
    () => false,
  );
  /** @type {{url: string}[]} */
  const tabs = await worker.clients.matchAll({ includeUncontrolled: true, type: "window" });
  const alone = tabs.filter(({ url }) => url.startsWith(SITE)).length <= 1;
  const takesOver = whole && order !== "fill" && (alone || order === "take over");
  if (takesOver) await worker.skipWaiting();
  return { build: NAME, whole, takesOver };
}

async function fillCache() {
  const cache = await opened();
  const missing = async () => {
    const kept = new Set((await (await opened()).keys()).map(({ url }) => url));
    return Object.keys(BUILD.files).filter((path) => !kept.has(addressOf(path)));
  };
  const others = (await missing()).filter((path) => path !== PAGE);
  // All are waited for, so that the next try has less to fetch.
  await Promise.allSettled(others.map((path) => download(cache, path)));
  const left = await missing();
  if (left.some((path) => path !== PAGE)) throw new Error("Some files did not arrive");
  if (left.length) await download(cache, PAGE);
}

/**
 * @param {Cache} cache
 * @param {string} path
 */
async function download(cache, path) {
  // Some hosts and extensions add to a page's HTML. It names its build, which is check enough.
  const integrity = path === PAGE ? "" : BUILD.files[path];
  const body = await (await fetch(addressOf(path), { integrity, cache: "no-store" })).blob();
  if (!integrity && !(await body.text()).includes(NAME))
    throw new Error("The page is of another build");
  await cache.put(addressOf(path), bare(body));
}

async function dropOtherBuilds() {
  if (worker.registration.installing) return; // a still newer build is filling the cache
  const cache = await opened();
  const own = new Set([SITE + BUILD.snapshot, ...Object.keys(BUILD.files).map(addressOf)]);
  for (const request of await cache.keys()) if (!own.has(request.url)) await cache.delete(request);
}
