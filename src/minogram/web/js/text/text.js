/**
 * Sentences in the reader's language. Each is one whole English template with named values, given
 * as a string literal so that it can be extracted. A template with no entry stays English.
 */

/** @typedef {Record<string, string | number>} Values */
/**
 * @typedef {object} Catalogue
 * @property {string} code
 * @property {"ltr" | "rtl"} dir
 * @property {Record<string, number>} plurals the form that each category of `Intl` takes
 * @property {Record<string, string[]>} entries
 */

/** @type {Catalogue} */
export const ENGLISH = { code: "en", dir: "ltr", plurals: {}, entries: {} };
const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/;
const ZEROS = [0x660, 0x6f0, 0xff10]; // Arabic, Persian and full-width digits

export let language = ENGLISH;
let [locale, plurals, whole] = conventionsOf(ENGLISH);

/** @param {Catalogue} catalogue */
export function speak(catalogue) {
  language = catalogue;
  [locale, plurals, whole] = conventionsOf(catalogue);
}

/** @param {Catalogue} catalogue */
function conventionsOf({ code }) {
  const tag = `${code}-u-nu-latn`; // the digits that the board is drawn with
  const numbers = new Intl.NumberFormat(tag, { maximumFractionDigits: 0 });
  return /** @type {const} */ ([tag, new Intl.PluralRules(code), numbers]);
}

/**
 * @param {string} template
 * @param {Values} [values]
 */
export function t(template, values) {
  return filled(entry(template)?.[0] || template, values);
}

/**
 * A template with plural forms. It may show the number as `{count}`.
 * @param {string} one
 * @param {string} many
 * @param {number} count
 * @param {Values} [values]
 */
export function tn(one, many, count, values) {
  const form = entry(one)?.[language.plurals[plurals.select(count)] ?? language.plurals.other];
  return filled(form || (count === 1 ? one : many), { count, ...values });
}

/**
 * A template that is too short to translate without being told its context.
 * @param {string} context
 * @param {string} template
 * @param {Values} [values]
 */
export function tp(context, template, values) {
  return filled(entry(`${context}\u0004${template}`)?.[0] || template, values);
}

/** @param {string} key */
function entry(key) {
  return Object.hasOwn(language.entries, key) ? language.entries[key] : undefined;
}

/**
 * @param {string} form
 * @param {Values} values
 */
function filled(form, values = {}) {
  return form.replace(/\{(\w+)\}/g, (_, name) => written(values[name] ?? ""));
}

/**
 * Text keeps its own direction inside a sentence, so neither a name nor `2 4 1` is turned round.
 * @param {string | number} value
 */
function written(value) {
  if (typeof value === "number") return whole.format(value);
  return language.dir === "rtl" || RIGHT_TO_LEFT.test(value) ? `\u2068${value}\u2069` : value;
}

/**
 * @param {number} value
 * @param {number} decimals
 */
export function number(value, decimals = 0) {
  const digits = { minimumFractionDigits: decimals, maximumFractionDigits: decimals };
  return value.toLocaleString(locale, digits);
}

/**
 * A chance in hundredths. Only a certainty reads 0 or 100.
 * @param {number} chance
 */
export function hundredths(chance) {
  const rounded = Math.round(chance * 100);
  return chance > 0 && chance < 1 ? Math.min(99, Math.max(1, rounded)) : rounded;
}

/** @param {number} share */
export function percent(share) {
  return (hundredths(share) / 100).toLocaleString(locale, { style: "percent" });
}

/**
 * Minutes and seconds, as 1:05, or with tenths as 1:05.3.
 * @param {number} seconds
 */
export function duration(seconds, tenths = false) {
  const cut = Math.floor(seconds * 10 + 1e-6) / 10;
  const rest = tenths ? number(cut % 60, 1).padStart(4, "0") : String(Math.floor(cut % 60));
  return `${Math.floor(cut / 60)}:${rest.padStart(2, "0")}`;
}

/**
 * A moment, on the reader's own day. A bare day, such as a daily board's, is the same everywhere.
 * @param {string} moment in ISO 8601
 * @param {Intl.DateTimeFormatOptions} [parts]
 */
export function date(moment, parts) {
  const [when, timeZone] = [new Date(moment), moment.includes("T") ? undefined : "UTC"];
  const itsYear = timeZone ? when.getUTCFullYear() : when.getFullYear();
  const year = itsYear === new Date().getFullYear() ? undefined : "numeric";
  const shown = parts ?? { day: "numeric", month: "short", year };
  return when.toLocaleDateString(locale, { ...shown, timeZone });
}

/**
 * A place in a ranking. Other languages say "third" in the template, round a bare number.
 * @param {number} place
 */
export function ordinal(place) {
  if (language.code !== "en") return number(place);
  const category = new Intl.PluralRules("en", { type: "ordinal" }).select(place);
  /** @type {Record<string, string>} */
  const endings = { one: "st", two: "nd", few: "rd" };
  return number(place) + (endings[category] ?? "th");
}

/** @param {string} text as typed on any keyboard */
export function plainDigits(text) {
  return text.replace(/\p{Nd}/gu, (digit) => {
    const code = digit.charCodeAt(0);
    const zero = ZEROS.find((each) => code >= each && code < each + 10);
    return zero ? String(code - zero) : digit;
  });
}

/**
 * The first of the reader's languages that is on offer, in any regional form, or else English.
 * @param {readonly string[]} wanted
 * @param {string[]} offered
 */
export function nearest(wanted, offered) {
  const base = (/** @type {string} */ tag) => tag.toLowerCase().split("-")[0];
  for (const tag of wanted) {
    const kin = offered.filter((code) => base(code) === base(tag));
    const found =
      kin.find((code) => code.toLowerCase() === tag.toLowerCase()) ??
      kin.find((code) => scriptOf(code) === scriptOf(tag)) ??
      kin[0];
    if (found) return found;
  }
  return "en";
}

/** @param {string} tag such as zh-TW, which is written in Hant */
function scriptOf(tag) {
  try {
    return new Intl.Locale(tag).maximize().script;
  } catch {
    return null;
  }
}
