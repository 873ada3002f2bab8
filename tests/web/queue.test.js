import assert from "node:assert/strict";
import { test } from "node:test";

import { Api } from "../../src/minogram/web/js/net/api.js";
import { Device } from "../../src/minogram/web/js/state/device.js";
import { Game } from "../../src/minogram/web/js/state/game.js";
import { fakeClock, fakeStorage, fakeTransport } from "./fakes.js";

function view(changes) {
  const position = "6x1x1\nHHHHHH";
  return {
    id: "a",
    status: "playing",
    turn: 0,
    lives: 2,
    seconds: 0,
    position,
    ranked: true,
    ...changes,
  };
}

function opened(storage = fakeStorage(), first = view()) {
  const transport = fakeTransport();
  const device = new Device(() => storage, "/");
  const game = new Game(new Api(transport), device);
  game.show(first);
  const play = (kind, ...cols) => cols.forEach((col) => game.play({ kind, cell: [0, col] }));
  const dropped = [];
  game.dropped.listen((news) => dropped.push(news));
  return { game, device, storage, play, dropped, sent: transport.sent };
}

/** A batch as its turn, and then its moves' columns. */
function carried({ body }) {
  return [body.turn, body.moves.map(({ col }) => col)];
}

test("two requests are out at most, and each carries all the unanswered moves", async (t) => {
  const [pass, { play, sent }] = [fakeClock(t), opened()];
  for (const cols of [[0], [1, 2], [3], [4]]) {
    play("reveal", ...cols);
    await pass(100);
  }
  assert.equal(sent.length, 2);
  sent[0].answer(view({ turn: 1, taken: 1 }));
  await pass();
  assert.deepEqual(sent.map(carried), [
    [0, [0]],
    [0, [0, 1, 2]],
    [1, [1, 2, 3, 4]],
  ]);
});

for (const [what, late, status] of [
  ["answer", view({ turn: 1, taken: 1 }), 200],
  ["refusal", { code: "stale", view: view({ turn: 2 }) }, 409],
])
  test(`the ${what} to a request that was overtaken changes nothing`, async (t) => {
    const [pass, { game, play, sent }] = [fakeClock(t), opened()];
    for (const col of [0, 1, 2]) {
      play("chord", col);
      await pass(100);
    }
    sent[1].answer(view({ turn: 2, taken: 2 }));
    await pass();
    sent[0].answer(late, status);
    await pass();
    assert.deepEqual([game.view.turn, game.pending.length], [2, 1]);
  });

test("a batch holds no more than the engine's cap", async (t) => {
  const [pass, { game, play, sent }] = [fakeClock(t), opened()];
  game.batch = 2;
  play("reveal", 0, 1, 2);
  await pass();
  sent[0].answer(view({ turn: 2, taken: 2 }));
  await pass();
  assert.deepEqual(sent.map(carried), [
    [0, [0, 1]],
    [2, [2]],
  ]);
});

test("a lost batch is sent again from the same turn, with the moves made since", async (t) => {
  const [pass, { play, sent }] = [fakeClock(t), opened()];
  play("reveal", 0);
  await pass();
  sent[0].lose();
  play("reveal", 1);
  await pass(100);
  assert.deepEqual(carried(sent[1]), [0, [0, 1]]);
});

test("a busy engine is given the time that it asks for", async (t) => {
  const [pass, { play, sent }] = [fakeClock(t), opened()];
  play("reveal", 0);
  await pass();
  sent[0].answer({ code: "busy" }, 503, 2000);
  await pass(1900);
  assert.equal(sent.length, 1);
  await pass(100);
  assert.equal(sent.length, 2);
});

test("a server that keeps failing loses no move, and does not hold up a new deal", async (t) => {
  const [pass, { game, play, sent }] = [fakeClock(t), opened()];
  play("reveal", 0, 1);
  game.deal({});
  for (let fault = 0; fault < 3; fault += 1) {
    await pass(500);
    sent[fault].answer(null, 500);
  }
  await pass();
  assert.equal(sent[3].path, "api/games");
  sent[3].lose();
  assert.equal(game.pending.length, 2);
});

test("moves that were not answered are sent after a reload, from their own turn", async (t) => {
  const [pass, before] = [fakeClock(t), opened()];
  before.play("reveal", 0, 1);
  const { sent, storage } = opened(before.storage, view({ turn: 1 }));
  await pass();
  assert.deepEqual(sent.map(carried), [[0, [0, 1]]]);
  sent[0].answer(view({ turn: 2, taken: 2 }));
  await pass();
  assert.equal(storage.getItem("minogram.moves.v1 /"), null);
});

for (const [what, now] of [
  ["another game", { id: "b" }],
  ["a reshuffled board", { lives: 1 }],
  ["a finished game", { status: "lost" }],
])
  test(`kept moves are never played on ${what}`, async (t) => {
    const [pass, before] = [fakeClock(t), opened()];
    before.play("reveal", 0);
    const { sent } = opened(before.storage, view(now));
    await pass(1000);
    assert.deepEqual(sent, []);
  });

test("a lost life drops the moves that were queued behind it", async (t) => {
  const [pass, { game, play, sent, dropped }] = [fakeClock(t), opened()];
  play("reveal", 0, 1, 2);
  await pass();
  sent[0].answer(view({ turn: 1, taken: 1, lives: 1 }));
  await pass(1000);
  assert.deepEqual([sent.length, game.pending, dropped], [1, [], [{ count: 2, cause: "life" }]]);
});

test("a move after Give up is refused with a word, while the network is cut", async (t) => {
  const [pass, { game, play, sent, dropped }] = [fakeClock(t), opened()];
  game.resign();
  await pass();
  sent[0].lose();
  play("reveal", 0);
  assert.deepEqual([game.pending, dropped], [[], [{ count: 1, cause: "resigned" }]]);
});

test("each tab keeps its own queue, and a later visit sends them all", async (t) => {
  const [pass, storage] = [fakeClock(t), fakeStorage()];
  const [one, two, three] = [opened(storage), opened(storage), opened(storage)];
  one.play("flag", 0);
  two.play("flag", 1);
  three.play("flag", 2);
  await pass();
  three.sent[0].answer(view({ turn: 1, taken: 1 }));
  await pass();
  three.sent[1].answer({ code: "stale", view: view({ turn: 1 }) }, 409);
  await pass();
  three.sent[2].answer(view({ turn: 2, taken: 1 }));
  await pass();
  assert.deepEqual(three.sent.slice(2).map(carried), [
    [1, [0]],
    [0, [1]],
  ]);
});

test("a move that another tab has stored for this one is not played again", async (t) => {
  const [pass, { play, sent }] = [fakeClock(t), opened()];
  play("flag", 0, 1);
  await pass();
  sent[0].answer({ code: "stale", view: view({ turn: 2 }), stored: [0] }, 409);
  await pass();
  assert.deepEqual(carried(sent[1]), [2, [1]]);
});

test("after a crash, an unranked clock goes on from where it was last seen", async (t) => {
  const running = { ranked: false, clock_runs: true, paused: false };
  const [pass, before] = [fakeClock(t), opened(fakeStorage(), view(running))];
  before.game.attend(true);
  await pass();
  before.sent[0].answer(view(running));
  await pass(6000);
  before.game.noteClock();
  const { game, sent } = opened(before.storage, view({ ...running, seconds: 46 }));
  game.attend(true);
  await pass();
  assert.deepEqual([game.seconds, sent[0].body], [6, { left_at: 6 }]);
});

test("two tabs keep each other's settings", () => {
  const storage = fakeStorage();
  const [one, two] = [new Device(() => storage, "/"), new Device(() => storage, "/")];
  one.saveSettings({ theme: "dark" });
  two.saveSettings({ taps: "select" });
  const { theme, taps } = new Device(() => storage, "/").settings;
  assert.deepEqual([theme, taps], ["dark", "select"]);
});

test("after another tab's move, digs are sent again but chords are not", async (t) => {
  const [pass, { play, sent }] = [fakeClock(t), opened()];
  play("chord", 0);
  play("reveal", 1);
  await pass();
  sent[0].answer({ code: "stale", view: view({ turn: 4 }) }, 409);
  await pass();
  assert.deepEqual(carried(sent[1]), [4, [1]]);
});

test("a flag shows before it is answered", (t) => {
  fakeClock(t);
  const { game, play } = opened();
  play("flag", 1, 2);
  play("unflag", 1);
  assert.equal(game.position.faces.join(""), "HHFHHH");
});

test("a deal that is called off while moves wait is never sent", async (t) => {
  const [pass, { game, play, sent }] = [fakeClock(t), opened()];
  const stop = new AbortController();
  play("reveal", 0);
  const refused = assert.rejects(game.deal({}, stop.signal));
  await pass();
  stop.abort();
  sent[0].answer(view({ turn: 1, taken: 1 }));
  await refused;
  assert.equal(sent.length, 1);
});

test("blocked storage stops no move", async (t) => {
  const blocked = { ...fakeStorage(), setItem: () => assert.fail("full") };
  const [pass, { device, play, sent }] = [fakeClock(t), opened(blocked)];
  play("reveal", 0);
  await pass();
  assert.deepEqual([sent.length, device.keeps], [1, false]);
});

test("the clock counts a sleep, and does not follow the time of day backwards", (t) => {
  const now = { steady: 0, wall: 50_000 };
  t.mock.method(performance, "now", () => now.steady);
  t.mock.method(Date, "now", () => now.wall);
  const { game } = opened(fakeStorage(), view({ seconds: 5, clock_runs: true }));
  now.wall += 60_000;
  assert.equal(game.seconds, 65);
  Object.assign(now, { steady: 2000, wall: 0 });
  assert.equal(game.seconds, 7);
});
