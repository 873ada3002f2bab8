/** The game's sounds, made of plain tones. */

/** @typedef {[hertz: number, start: number, seconds: number]} Tone */

/** @type {Record<string, Tone[]>} */
const SOUNDS = {
  dig: [[523, 0, 0.07]],
  flood: [
    [523, 0, 0.08],
    [659, 0.05, 0.08],
    [784, 0.1, 0.14],
  ],
  flag: [[880, 0, 0.05]],
  unflag: [[660, 0, 0.05]],
  mine: [
    [196, 0, 0.2],
    [131, 0.12, 0.45],
  ],
  win: [
    [523, 0, 0.2],
    [659, 0.11, 0.2],
    [784, 0.22, 0.2],
    [1047, 0.33, 0.6],
  ],
};
const LOUDNESS = 0.15;
const FLOOD = 4; // cells

/** @type {AudioContext | undefined} */
let audio;

/** A browser lets sound begin only in answer to a touch or a key. */
export function wake() {
  (audio ??= new AudioContext()).resume();
}

/**
 * The sound of what has happened between two views of a game.
 * @param {import("../state/view.js").View} before
 * @param {import("../state/view.js").View} after
 */
export function sound(before, after) {
  const covered = (/** @type {string} */ position) => position.replace(/[^HF]/g, "").length;
  const opened = covered(before.position) - covered(after.position);
  if (after.status === "won") play("win");
  else if (after.last?.hit.length) play("mine");
  else if (opened > 0) play(opened < FLOOD ? "dig" : "flood");
  else if (after.turn > before.turn) play(after.last?.kind === "unflag" ? "unflag" : "flag");
}

/** @param {string} name */
function play(name) {
  if (!audio) return;
  for (const [frequency, start, seconds] of SOUNDS[name]) {
    const at = audio.currentTime + start;
    const tone = new OscillatorNode(audio, { type: "triangle", frequency });
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain.setValueAtTime(0, at).linearRampToValueAtTime(LOUDNESS, at + 0.005);
    volume.gain.exponentialRampToValueAtTime(0.001, at + seconds);
    tone.connect(volume).connect(audio.destination);
    tone.start(at);
    tone.stop(at + seconds);
  }
}
