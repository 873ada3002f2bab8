/**
 * Starting Python with the game's code in it. The first start of a build leaves a snapshot of its
 * memory in the cache, and later starts begin from that, in a fraction of the time.
 */

/** @import { File, Files } from "./files.js" */
/** @typedef {{files: File[], snapshot: Pick<File, "path" | "hash">}} Build */

const CODE = "/minogram.zip";
const KERNELS = "/kernels.wasm";
const PREPARE = `
import sys
sys.path.append("${CODE}")
from minogram.offline.worker.preparing import prepare
prepare("${KERNELS}")`;
const BEGIN = `
import random
random.seed()  # or every start would draw the snapshot's numbers
from minogram.offline.worker.answering import Engine
Engine`;

const SMALL_BYTES = 4096;

export class TooOld extends Error {}

/**
 * Pyodide makes two small modules that use wasm-gc, which crashes WebKit on iOS 18. Where they do
 * not compile, it does their work in JavaScript. They are known here by what they export.
 */
export function refuseWasmGc() {
  const checked = (/** @type {any} */ bytes) => {
    const text = bytes.byteLength < SMALL_BYTES ? new TextDecoder().decode(bytes) : "";
    if (/trampoline_call|Jsv_GetError_import/.test(text)) throw new WebAssembly.CompileError();
    return bytes;
  };
  const { Module, compile } = WebAssembly;
  WebAssembly.Module = new Proxy(Module, { construct: (_, [bytes]) => new Module(checked(bytes)) });
  WebAssembly.compile = async (bytes) => compile(checked(bytes));
}

/**
 * Gives the class `Engine` of offline/worker/answering.py.
 * @param {Files} files
 * @param {Build} build
 * @param {(share: number) => void} progress
 */
export async function startPython(files, build, progress) {
  const remembered = files.cached(build.snapshot);
  const arrived = await files.all(build.files, progress);
  const bytes = Object.fromEntries(build.files.map(({ path }, at) => [nameOf(path), arrived[at]]));
  const snapshot = await remembered;
  const load = await loader(bytes);
  const restored = async () => (await load({ _loadSnapshot: snapshot })).runPython(BEGIN);
  const Engine =
    (snapshot && (await restored().catch((error) => console.error("Bad snapshot:", error)))) ||
    (await firstStart(bytes, load, (made) => files.keep(build.snapshot, made)));
  for (const buffer of [snapshot, ...arrived]) release(buffer);
  return Engine;
}

/**
 * @param {Record<string, ArrayBuffer>} bytes
 * @param {(options: object) => Promise<any>} load
 * @param {(snapshot: BodyInit) => unknown} keep
 */
async function firstStart(bytes, load, keep) {
  // Pyodide would wait for ever on a module that the browser cannot compile.
  for (const name of ["pyodide.asm.wasm", "kernels.wasm"])
    if (!globalThis.WebAssembly?.validate(bytes[name])) throw new TooOld();
  const pyodide = await load({ _makeSnapshot: true });
  pyodide.runPython(PREPARE);
  try {
    const snapshot = pyodide.makeMemorySnapshot();
    keep(snapshot);
    release(snapshot.buffer);
  } catch (error) {
    console.warn("No snapshot was made:", error);
  }
  return pyodide.runPython(BEGIN);
}

/**
 * Pyodide holds on to what it was started from, which is 45 MB.
 * @param {any} buffer
 */
function release(buffer) {
  buffer?.transfer?.(0);
}

/** @param {Record<string, ArrayBuffer>} bytes */
async function loader(bytes) {
  const module = (/** @type {string} */ name) =>
    import(URL.createObjectURL(new Blob([bytes[name]], { type: "text/javascript" })));
  const [{ loadPyodide }, runtime] = await Promise.all([
    module("pyodide.mjs"),
    module("pyodide.asm.mjs"),
  ]);
  // Pyodide fetches its files itself. This hands it those that are here, and reaches no network.
  const headers = { "Content-Type": "application/wasm" };
  globalThis.fetch = async (address) => new Response(bytes[nameOf(String(address))], { headers });
  return async (/** @type {object} */ options) => {
    const pyodide = await loadPyodide({
      indexURL: location.origin,
      // Pyodide would restore a snapshot into the memory that it starts with, which is smaller.
      createPyodideModule: async (/** @type {any} */ settings) => {
        const made = await runtime.default(settings);
        if (settings.INITIAL_MEMORY > made.HEAP8.length) made.growMemory(settings.INITIAL_MEMORY);
        return made;
      },
      lockFileContents: new TextDecoder().decode(bytes["pyodide-lock.json"]),
      ...options,
    });
    for (const path of [CODE, KERNELS])
      pyodide.FS.writeFile(path, new Uint8Array(bytes[nameOf(path)]));
    return pyodide;
  };
}

/** @param {string} path */
function nameOf(path) {
  return path.slice(path.lastIndexOf("/") + 1);
}
