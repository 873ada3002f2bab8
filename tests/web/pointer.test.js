import assert from "node:assert/strict";
import { test } from "node:test";

import { destination, keyName } from "../../src/minogram/web/js/board/keyboard.js";
import { Fingers, LEFT, MIDDLE, Mouse, RIGHT } from "../../src/minogram/web/js/board/pointer.js";
import { fakeClock } from "./fakes.js";

const BACK = 3;

/** A row of four cells, each 40 pixels wide, that writes down what is done to it. */
function board(Pointer, scrolls = false) {
  const done = [];
  const notes = (what) => (cell) => done.push(`${what} ${cell[1]}`);
  const gestures = {
    cellAt: ({ x }) => (x >= 0 && x < 160 ? [0, Math.floor(x / 40)] : null),
    scrolls: () => scrolls,
    holdTime: () => 420,
    press: (press) => (gestures.pressed = press),
    tap: notes("tap"),
    flag: notes("flag"),
    chord: notes("chord"),
    pan: ({ x }) => done.push(`pan ${x}`),
    pinch: () => (scale) => done.push(`zoom ${scale}`),
  };
  return [new Pointer(gestures), done, gestures];
}

const at = (x) => ({ x, y: 0 });

for (const [promise, from, to, expected, scrolls] of [
  ["a slide within a cell still clicks it", 5, 35, ["tap 0"], true],
  ["a slide off a cell clicks the cell under the release", 35, 50, ["tap 1"], false],
  ["a release beside the board clicks nothing", 150, 165, [], false],
  ["a press that began beside the board clicks nothing", -5, 5, [], false],
  ["a drag that scrolled the board clicks nothing", 30, 90, ["pan 60", "pan 0"], true],
])
  test(promise, () => {
    const [mouse, done] = board(Mouse, scrolls);
    mouse.down(LEFT, at(from));
    mouse.move(at(to));
    mouse.up(LEFT, at(to));
    assert.deepEqual(done, expected);
  });

test("a right click that is released as the left button does not spoil the next click", () => {
  const [mouse, done] = board(Mouse);
  for (const button of [RIGHT, LEFT]) {
    mouse.down(button, at(5));
    mouse.up(LEFT, at(5));
  }
  assert.deepEqual(done, ["flag 0", "tap 0"]);
});

test("the pressed cell follows the mouse", () => {
  const [mouse, , gestures] = board(Mouse);
  mouse.down(MIDDLE, at(5));
  mouse.move(at(45));
  assert.deepEqual([gestures.pressed.cell, gestures.pressed.chord], [[0, 1], true]);
  mouse.cancel();
  assert.equal(gestures.pressed, null);
});

for (const [promise, buttons, expected] of [
  ["the middle button chords", [MIDDLE], ["chord 0"]],
  ["both buttons chord once", [LEFT, RIGHT], ["chord 0"]],
  ["right and then left flags, and never digs", [RIGHT, LEFT], ["flag 0", "chord 0"]],
  ["a side button does nothing", [BACK], []],
])
  test(promise, () => {
    for (const released of [buttons, [...buttons].reverse()]) {
      const [mouse, done] = board(Mouse);
      for (const button of buttons) mouse.down(button, at(5));
      for (const button of released) mouse.up(button, at(5));
      assert.deepEqual(done, expected);
    }
  });

for (const [promise, held, slide, expected] of [
  ["a short touch taps", 400, 0, ["tap 0"]],
  ["a long touch flags as it lifts", 500, 0, ["flag 0"]],
  ["a touch that trembles onto the next cell taps the first", 0, 9, ["tap 0"]],
  ["a touch that moves only pans", 500, 30, ["pan 30"]],
])
  test(promise, async (t) => {
    const [pass, [fingers, done]] = [fakeClock(t), board(Fingers)];
    fingers.down(1, at(35), true);
    await pass(held);
    assert.deepEqual(done, []);
    fingers.move(1, at(35 + slide));
    fingers.up(1, at(35 + slide));
    assert.deepEqual(done, expected);
  });

test("a second finger beside the board makes a pinch, and neither taps", async (t) => {
  const [pass, [fingers, done]] = [fakeClock(t), board(Fingers)];
  fingers.down(1, at(100), true);
  fingers.down(2, at(200), false);
  await pass(1000);
  fingers.move(2, at(300));
  fingers.up(2, at(300));
  fingers.up(1, at(100));
  assert.deepEqual(done, ["zoom 2"]);
});

test("a touch that the browser takes away does not tap", (t) => {
  fakeClock(t);
  const [fingers, done] = board(Fingers);
  fingers.down(1, at(5), true);
  fingers.up(1, null);
  assert.deepEqual(done, []);
});

test("a key is its Latin letter, or else the letter at its place", () => {
  const keys = [
    ["а", "KeyF"],
    ["F", "KeyY"],
    ["Process", "KeyH"],
    ["٣", "Digit3"],
  ];
  assert.deepEqual(
    keys.map(([key, code]) => keyName({ key, code })),
    ["f", "f", "h", "3"],
  );
});

test("arrows follow the screen on a turned board, and stop at its edge", () => {
  const goes = (key, turned) => destination({ key }, [0, 1], { rows: 2, cols: 3 }, turned);
  assert.deepEqual(goes("ArrowDown", false), [1, 1]);
  assert.deepEqual(goes("ArrowDown", true), [0, 2]);
  assert.deepEqual(goes("ArrowLeft", true), [0, 1]);
});

test("a press that Android reports as long, and then takes away, sets a flag", (t) => {
  fakeClock(t);
  const [fingers, done] = board(Fingers);
  for (const reported of [false, true]) {
    fingers.down(1, at(5), true);
    if (reported) fingers.reportLong();
    fingers.up(1, null);
  }
  assert.deepEqual(done, ["flag 0"]);
});
