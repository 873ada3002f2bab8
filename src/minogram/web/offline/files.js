/**
 * The engine's large files, from the cache that the service worker also fills, or else downloaded
 * into it. A file is cached under its address and its hash, so no build can be given another's.
 */

/** @typedef {{path: string, hash: string, size: number}} File */

export class Files {
  /** @param {string} site the address of the game's folder */
  constructor(site) {
    this.site = site;
  }

  /** There is none on plain http, or where storage is blocked. Another site may delete it. */
  get cache() {
    return (async () => caches.open(`minogram ${this.site}`))().catch(() => null);
  }

  /** @param {Pick<File, "path" | "hash">} file */
  address({ path, hash }) {
    return `${this.site}${path}?${hash}`;
  }

  /** @param {Pick<File, "path" | "hash">} file */
  async cached(file) {
    const found = (await this.cache)?.match(this.address(file));
    return found?.then((response) => response?.arrayBuffer()).catch(() => undefined);
  }

  /**
   * @param {Pick<File, "path" | "hash">} file
   * @param {BodyInit} body
   * @param {HeadersInit} [headers]
   */
  async keep(file, body, headers) {
    const response = new Response(body, { headers });
    await (await this.cache)?.put(this.address(file), response).catch(() => {});
  }

  /**
   * The progress reaches 1 only once all are in the cache.
   * @param {File[]} files
   * @param {(share: number) => void} progress
   * @returns {Promise<ArrayBuffer[]>}
   */
  async all(files, progress) {
    const total = files.reduce((sum, file) => sum + file.size, 0);
    let [arrived, told] = [0, 0];
    const count = (/** @type {number} */ bytes) => {
      const percent = Math.floor((100 * (arrived += bytes)) / total);
      if (percent > told && percent < 100) progress((told = percent) / 100);
    };
    const all = await Promise.all(
      files.map(async (file) => {
        const kept = await this.cached(file);
        if (kept) count(file.size);
        return kept ?? this.#download(file, count);
      }),
    );
    progress(1);
    return all;
  }

  /**
   * @param {File} file
   * @param {(bytes: number) => void} count
   */
  async #download(file, count) {
    const response = await fetch(this.address(file), { cache: "no-store" });
    const counter = new TransformStream({
      transform(chunk, onward) {
        count(chunk.length);
        onward.enqueue(chunk);
      },
    });
    const bytes = await new Response(response.body?.pipeThrough(counter)).arrayBuffer();
    if (!response.ok || !(await isWhole(file, bytes))) throw new Error(`Bad copy of ${file.path}`);
    await this.keep(file, bytes);
    return bytes;
  }
}

/**
 * On plain http a browser offers no hashes, and only the size can be checked.
 * @param {File} file
 * @param {ArrayBuffer} bytes
 */
async function isWhole({ hash, size }, bytes) {
  if (!crypto.subtle) return bytes.byteLength === size;
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  return hash === `sha256-${btoa(String.fromCharCode(...digest))}`;
}
