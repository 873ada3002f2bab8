import assert from "node:assert/strict";
import { afterEach, test } from "node:test";

import * as text from "../../src/minogram/web/js/text/text.js";

const { t, tn, tp, speak, ENGLISH } = text;
const RUSSIAN = {
  code: "ru",
  dir: "ltr",
  plurals: { one: 0, few: 1, many: 2, other: 2 },
  entries: {
    "{count} mine": ["{count} мина", "{count} мины", "{count} мин"],
    "a cell is\u0004empty": ["пусто"],
  },
};

afterEach(() => speak(ENGLISH));

test("a value is never read as a template", () => {
  assert.equal(t("{a} and {b}", { a: "{b} $&", b: 1234.6 }), "{b} $& and 1,235");
});

test("each count takes its language's plural form", () => {
  const mines = (count) => tn("{count} mine", "{count} mines", count);
  assert.deepEqual([0, 1].map(mines), ["0 mines", "1 mine"]);
  speak(RUSSIAN);
  assert.deepEqual([21, 3, 11].map(mines), ["21 мина", "3 мины", "11 мин"]);
});

test("an entry needs its context, and a missing one stays English", () => {
  speak(RUSSIAN);
  const said = [tp("a cell is", "empty"), t("empty"), t("constructor")];
  assert.deepEqual(said, ["пусто", "empty", "constructor"]);
});

test("a clue or a name keeps its own direction in a sentence", () => {
  assert.equal(t("Hello, {name}.", { name: "تجربة" }), "Hello, \u2068تجربة\u2069.");
  speak({ ...ENGLISH, code: "ar", dir: "rtl" });
  assert.equal(t("{blocks} {count}", { blocks: "2 4 1", count: 12 }), "\u20682 4 1\u2069 12");
});

test("numbers, times and days follow the language", () => {
  speak({ ...ENGLISH, code: "de" });
  const written = [text.number(1234.5, 1), text.duration(65.39, true), text.date("2026-03-01")];
  assert.deepEqual(written, ["1.234,5", "1:05,3", "1. März"]);
});

test("a time is never rounded up", () => {
  assert.deepEqual([text.duration(59.99), text.duration(59.99, true)], ["0:59", "0:59.9"]);
});

test("only a certainty reads 0% or 100%", () => {
  assert.deepEqual([0, 0.001, 0.999, 1].map(text.percent), ["0%", "1%", "99%", "100%"]);
});

test("places have their English endings", () => {
  assert.deepEqual([1, 2, 3, 11, 22].map(text.ordinal), ["1st", "2nd", "3rd", "11th", "22nd"]);
});

test("Arabic, Persian and full-width digits are understood", () => {
  assert.equal(text.plainDigits("١٢ ۳ ４５ 6x"), "12 3 45 6x");
});

test("a region finds the catalogue in its own script", () => {
  const found = ["zh-TW", "zh-HK", "zh-CN", "zh"].map((tag) =>
    text.nearest([tag], ["en", "zh-Hans", "zh-Hant"]),
  );
  assert.deepEqual(found, ["zh-Hant", "zh-Hant", "zh-Hans", "zh-Hans"]);
});

test("a date of another year has its year", () => {
  assert.match(text.date("2001-02-03"), /2001/);
  assert.doesNotMatch(text.date(new Date().toISOString()), /\d{4}/);
});

test("a regional language finds its nearest, and an unknown one English", () => {
  const offered = ["en", "de", "pt-BR", "zh-Hans"];
  const wishes = [["pt-PT"], ["de-AT"], ["zh-CN"], ["sv", "de"], ["sv"], ["en-GB", "de"]];
  const found = wishes.map((wanted) => text.nearest(wanted, offered));
  assert.deepEqual(found, ["pt-BR", "de", "zh-Hans", "de", "en", "en"]);
});
