/** The engine's thread. Its first message names the build, and each later one is a request. */

import { Files } from "./files.js";
import { intl } from "./intl.js";
import { TooOld, refuseWasmGc, startPython } from "./python.js";
import { Storage } from "./storage.js";

const FAULT = JSON.stringify({ status: 500, body: null });

onmessage = ({ data: { site, build, ios } }) => {
  const lock = `minogram ${Math.random()}`;
  navigator.locks?.request(lock, () => new Promise(() => postMessage({ lock }))).catch(() => {});
  if (ios) refuseWasmGc();
  const engine = start(site, build);
  const running = engine.then(() => postMessage({ running: true }));
  let turn = running.catch((error) => {
    console.error(error);
    postMessage({
      failed: error instanceof TooOld || error instanceof SyntaxError ? "old" : "load",
    });
    return new Promise(() => {});
  });
  onmessage = ({ data: request }) => {
    turn = turn.then(async () => postMessage({ answer: await answer(await engine, request) }));
  };
};

/**
 * @param {string} site
 * @param {import("./python.js").Build} build
 */
async function start(site, build) {
  /** @type {any} */
  const storage = new Storage(`minogram ${new URL(site).pathname}`);
  storage.head().catch(() => {}); // the database opens while Python starts
  const Engine = await startPython(new Files(site), build, (share) => postMessage({ share }));
  /** @type {(name: string, values: string) => Promise<string>} */
  const askStorage = (name, values) =>
    storage[name](...JSON.parse(values)).then(
      (/** @type {unknown} */ result) => JSON.stringify({ result }),
      (/** @type {unknown} */ error) => JSON.stringify({ failure: String(error) }),
    );
  /** @type {(name: string, values: string) => string} */
  const askIntl = (name, values) => Reflect.apply(intl[name], null, JSON.parse(values));
  return Engine(askStorage, askIntl);
}

/**
 * @param {{answer: (request: string) => Promise<string>}} engine
 * @param {string} request
 */
async function answer(engine, request) {
  try {
    return await engine.answer(request);
  } catch (/** @type {any} */ error) {
    console.error(error);
    if (error?.pyodide_fatal_error) postMessage({ failed: "crash" });
    return FAULT;
  }
}
