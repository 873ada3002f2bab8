import assert from "node:assert/strict";
import { test } from "node:test";

import { edgesOf, layOut, shapeOf, SMALL_CELL } from "../../src/minogram/web/js/board/layout.js";
import { Api } from "../../src/minogram/web/js/net/api.js";
import { parsePosition } from "../../src/minogram/web/js/state/position.js";
import { restOfLine, spent } from "../../src/minogram/web/js/state/reading.js";
import { fakeClock } from "./fakes.js";

/** A square board with these many row and column clues, all alike. */
function dealt(side, rows, cols, blocks) {
  const clues = (axis, length) => Array.from({ length }, (_, index) => ({ axis, index, blocks }));
  return { rows: side, cols: side, clues: [...clues("row", rows), ...clues("col", cols)] };
}

test("every deal of a preset gets one layout in a room, and fits it", () => {
  for (let width = 320; width < 900; width += 37)
    for (let height = 280; height < 900; height += 41) {
      const room = { width, height, upright: height > width, bar: 0 };
      const layouts = new Set();
      for (let rows = 0; rows <= 7; rows += 1)
        for (const blocks of [[16], [10, 1, 1, 1], [1, 2, 3, 4, 2]]) {
          const shape = shapeOf({ position: dealt(16, rows, 7 - rows, blocks), lines: 7 }, room);
          const { size, least, strips } = layOut(shape, room);
          layouts.add(`${size} ${strips}`);
          const { x, y, gutter, head, strip } = edgesOf(shape, size, strips);
          const more = (way, count, edge) => (strips === way ? count * strip - edge : 0);
          if (size !== least) continue; // it scrolls
          assert.ok(16 * size + x + more("down", 7 - rows, rows ? 0 : gutter) <= width);
          assert.ok(16 * size + y + more("across", rows, rows < 7 ? 0 : head) <= height);
        }
      assert.equal(layouts.size, 1);
    }
});

test("on a small phone a tap can dig a dense board of 10 × 10", () => {
  const room = { width: 360, height: 496, upright: true, bar: 0 };
  const shape = shapeOf({ position: dealt(10, 5, 5, [1, 1, 1, 1, 1]), lines: 10 }, room);
  assert.ok(layOut(shape, room).size >= SMALL_CELL);
});

for (const [faces, clue, rest] of [
  ["H?FHH", "2 2", [0, 3, 4]],
  ["H?*HF", "2 1", [0, 3]],
  ["HHHHH", "5", [0, 1, 2, 3, 4]],
  ["FFFFF", "0", []],
  ["HHHHH", "2 2", null],
  ["HFHHH", "3 1", null],
])
  test(`the rest of ${faces} under the clue ${clue} is ${rest}`, () => {
    const position = parsePosition(`5x1x1\n${faces}\nrow 1: ${clue}`);
    assert.deepEqual(restOfLine(position, position.clues[0])?.map(([, col]) => col) ?? null, rest);
  });

for (const [faces, expected] of [
  ["1F1HH", [0]],
  ["2F2F1", [2, 4]],
  ["F?H?H", [1]],
])
  test(`in ${faces} the cells ${expected} are spent`, () => {
    const found = spent(parsePosition(`5x1x2\n${faces}`)).map(([, col]) => col);
    assert.deepEqual(found, expected);
  });

test("a request that is called off takes its word about reconnecting with it", async (t) => {
  const pass = fakeClock(t);
  const api = new Api({ request: () => Promise.reject(new Error("cut")) });
  const [told, stop] = [[], new AbortController()];
  api.waiting.listen((cause) => told.push(cause));
  api.post("email-check", {}, { signal: stop.signal }).catch(() => {});
  await pass(1500);
  assert.equal(told.at(-1), "offline");
  stop.abort();
  await pass(3000);
  assert.equal(told.at(-1), null);
});
