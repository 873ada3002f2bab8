/** The page's side of offline.py. It asks through the page's own worker, or else its server. */

const BARE = `
  const site = "${location.origin}/";
  const cache = await caches.open("minogram " + site);
  const keys = await cache.keys();
  const cached = (name) => cache.match(keys.find(({ url }) => url.includes(name + "?")));
  const module = async (name) =>
    import(URL.createObjectURL(new Blob([await (await cached(name)).blob()], { type: "text/javascript" })));
  const headers = { "Content-Type": "application/wasm" };
  self.fetch = async (url) => new Response((await cached(String(url).split("/").pop())).body, { headers });
  const [{ loadPyodide }, runtime] = await Promise.all(["pyodide.mjs", "pyodide.asm.mjs"].map(module));
  await loadPyodide({ indexURL: site, createPyodideModule: runtime.default });
  postMessage("started");`;

const later = (milliseconds) => new Promise((done) => setTimeout(done, milliseconds));
const cellAt = ([row, col]) =>
  document.querySelector(`[role=row]:nth-child(${row + 1}) > :nth-child(${col + 1})`);

/** The worker answers in order, so the benchmark's answers can be taken out of the page's. */
const waiting = [];
let attach;
const worker = new Promise((found) => (attach = found));
const post = Worker.prototype.postMessage;
Worker.prototype.postMessage = function (message) {
  if (typeof message === "string") waiting.push(null);
  else {
    const pages = this.onmessage;
    this.onmessage = (event) => {
      const ours = "answer" in event.data && waiting.shift();
      return ours ? ours(JSON.parse(event.data.answer)) : pages(event);
    };
    attach(this);
  }
  post.call(this, message);
};

async function ask(path, body) {
  const method = body ? "POST" : "GET";
  let answer;
  if (document.getElementById("build")) {
    post.call(await worker, JSON.stringify({ method, path: `api/${path}`, body, language: "en" }));
    answer = await new Promise((done) => waiting.push(done));
  } else {
    const headers = { "Content-Type": "application/json" };
    const response = await fetch(`api/${path}`, { method, headers, body: JSON.stringify(body) });
    answer = { status: response.status, body: await response.json() };
  }
  if ([429, 503].includes(answer.status)) return later(500).then(() => ask(path, body));
  if (answer.status >= 400) throw new Error(answer.body?.message);
  return answer.body;
}

const play = (view, kind, [row, col]) =>
  ask(`games/${view.id}/moves`, { turn: view.turn, kind, row, col });

async function timed(times, path, body) {
  const began = performance.now();
  const answer = await ask(path, body);
  times.push(performance.now() - began);
  return answer;
}

/** Resolves once `element` has changed and the browser has painted. */
const paintOf = (element, options) =>
  new Promise((done) =>
    new MutationObserver((_, observer) => {
      if (options.childList && !cellAt([0, 0])) return;
      observer.disconnect();
      requestAnimationFrame(() => setTimeout(() => done(performance.now())));
    }).observe(element, options),
  );

globalThis.bench = {
  drawn: paintOf(document, { childList: true, subtree: true }),

  // With ?move or ?agent, that request is made as soon as the page has a worker.
  answered: worker.then(async () => {
    if (!location.search) return null;
    const view = JSON.parse(localStorage.bench);
    if (location.search === "?agent") await ask(`games/${view.id}/agent`, {});
    else await play(view, "reveal", [15, 29]);
    return performance.now();
  }),

  async deal(request, first) {
    const view = await ask("games", request);
    localStorage.bench = JSON.stringify(first ? await play(view, "reveal", first) : view);
    dispatchEvent(new Event("online"));
    await later(300);
  },

  async bareStart() {
    const began = performance.now();
    const script = URL.createObjectURL(new Blob([BARE], { type: "text/javascript" }));
    await new Promise((done) => (new Worker(script, { type: "module" }).onmessage = done));
    return performance.now() - began;
  },

  /** Deals the seed twice: once to learn its layout, and once to be played. */
  async safeCells(request) {
    const known = await play(await ask("games", request), "reveal", [0, 0]);
    const { layout } = await ask(`games/${known.id}/resign`, {});
    await play(await ask("games", request), "reveal", [0, 0]);
    const cells = layout.flatMap((signs, row) => [...signs].map((_, col) => [row, col]));
    return cells.filter(([row, col]) => layout[row][col] === ".").slice(0, 120);
  },

  /** Where to click, if the cell is still hidden. */
  aim(cell) {
    const element = cellAt(cell);
    if (element.dataset.face !== "H") return null;
    const released = new Promise((done) =>
      addEventListener("pointerup", (event) => done(event.timeStamp), { once: true, capture: true }),
    );
    const painted = paintOf(element, { attributeFilter: ["data-face"] });
    this.painted = Promise.all([released, painted]).then(([from, to]) => to - from);
    const { x, y, width, height } = element.getBoundingClientRect();
    return [x + width / 2, y + height / 2];
  },

  async work() {
    const times = { "A fair deal": [], "A hint": [], "SAPPER's move": [] };
    for (let seed = 1; seed <= 60; seed++) await timed(times["A fair deal"], "games", { seed });
    for (const preset of ["minogram", "expert"])
      for (let seed = 1; seed <= 5; seed++) {
        let view = await ask("games", { preset, seed });
        for (let moves = 0; view.status === "playing" && moves < 60; moves++) {
          await timed(times["A hint"], `games/${view.id}/hint`, {});
          const { kind, cell } = await timed(times["SAPPER's move"], `games/${view.id}/agent`, {});
          view = await play(view, kind, cell);
        }
      }
    return times;
  },

  /** Every board of the path, as many questions, and twenty weeks of daily boards. */
  async learn() {
    const times = { "A lesson's board": [], "A question": [], "A daily board": [] };
    await ask("session"); // the engine has started
    for (let next = { lesson: "full-number", step: 0 }; next; ) {
      let view = await timed(times["A lesson's board"], "games", next);
      while (view.lesson.guide) view = await play(view, view.lesson.guide.move, view.lesson.guide.target);
      next = view.lesson.next;
    }
    for (const _ of times["A lesson's board"]) await timed(times["A question"], "practice");
    for (let days = 0; days < 140; days++) {
      const day = new Date(Date.UTC(2026, 0, 1 + days)).toISOString().slice(0, 10);
      await timed(times["A daily board"], "games", { daily: true, day });
    }
    return times;
  },

  /** Each with a hint, the odds, up to 30 of SAPPER's moves and a review. */
  async playGames(count) {
    for (let game = 0; game < count; game++) {
      let view = await ask("games", { preset: ["mini", "minogram", "expert"][game % 3] });
      for (const help of ["hint", "odds"]) await ask(`games/${view.id}/${help}`, {});
      while (view.status === "playing" && view.turn < 30) {
        const { kind, cell } = await ask(`games/${view.id}/agent`, {});
        view = await play(view, kind, cell);
      }
      if (view.status === "playing") await ask(`games/${view.id}/resign`, {});
      await ask(`games/${view.id}/review`);
    }
  },

  /** A history file of copies of one Midi game that is won with no flags, a step for each move. */
  async historyFile(count) {
    const request = { preset: "midi", seed: 1 };
    const { layout } = await ask(`games/${(await ask("games", request)).id}/resign`, {});
    let view = await ask("games", request);
    for (const [row, signs] of layout.entries())
      for (const [col, sign] of [...signs].entries())
        if (sign === "." && view.status === "playing") view = await play(view, "reveal", [row, col]);
    const file = await ask("history/file");
    const { record, steps } = file.games.find((game) => game.record.id === view.id);
    file.games = Array.from({ length: count }, (_, at) => ({
      record: { ...record, id: `copy${at}`, latest_at: record.latest_at - 1000 - at },
      steps,
    }));
    await ask("games", { preset: "mini" });
    return JSON.stringify(file);
  },

  /** Hints on the largest board, after its first dig. */
  async largeHint(board) {
    const times = [];
    const view = await ask("games", { board });
    for (let round = 0; round < 3; round++) await timed(times, `games/${view.id}/hint`, {});
    return times;
  },

  async history() {
    const times = { history: [], calendar: [], games: [] };
    for (let round = 0; round < 21; round++)
      for (const path in times) await timed(times[path], path, path === "games" ? { seed: 1 } : undefined);
    const middle = (found) => Math.round(found.sort((a, b) => a - b)[10] * 10) / 10;
    return Object.fromEntries(Object.entries(times).map(([path, found]) => [path, middle(found)]));
  },
};
