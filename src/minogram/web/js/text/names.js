/** The names of the engine's presets, modes and grades. */

import { date, t, tp } from "./text.js";

/** @param {string} preset */
export function presetName(preset) {
  /** @type {Record<string, string>} */
  const names = {
    minogram: tp("preset", "Minogram"),
    mini: tp("preset", "Mini"),
    midi: tp("preset", "Midi"),
    beginner: tp("preset", "Beginner"),
    intermediate: tp("preset", "Intermediate"),
    expert: tp("preset", "Expert"),
  };
  return names[preset] ?? preset;
}

/** @param {{mode: string, preset: string | null, day?: string | null, name?: string | null, lesson?: {name: string} | null}} game */
export function gameName({ mode, preset, day, name, lesson }) {
  if (name) return name;
  if (lesson) return lesson.name;
  if (day) return t("Daily board, {date}", { date: date(day) });
  /** @type {Record<string, string>} */
  const names = {
    custom: tp("kind of game", "Custom"),
    shared: t("Shared deal"),
    imported: t("Imported board"),
    lesson: t("Lesson"),
    again: t("Second try"),
    replay: t("Imported replay"),
  };
  return names[mode] ?? (preset ? presetName(preset) : names.custom);
}

/** @returns {Record<string, string>} */
export function gradeNames() {
  return {
    easy: tp("difficulty", "Easy"),
    medium: tp("difficulty", "Medium"),
    hard: tp("difficulty", "Hard"),
  };
}
