// Every sentence in a script goes through `_` or `ngettext`. The server puts the first translations
// in the page. Call neither while a script is loading: the rest may not have arrived yet.
import { inSchool } from "../core/notation.js";

/** @type {Record<string, string | string[]>} a list holds the plural forms */
const catalogue = JSON.parse(document.body.dataset.catalogue ?? "{}");

/** @type {Promise<unknown> | undefined} */
let fetching;

/** Fetch the translations for the scripts that the page did not start with. */
export function allMessages() {
  const { messages } = document.body.dataset;
  if (messages)
    fetching ??= fetch(messages).then(async (reply) => Object.assign(catalogue, await reply.json()));
  return fetching;
}

/**
 * @param {string} english with `{name}` where a value goes
 * @param {Record<string, string | number>} [values]
 */
export function _(english, values = {}) {
  return fill([catalogue[english] ?? english].flat()[0], values);
}

/** @param {string} sentence @param {Record<string, string | number>} values */
function fill(sentence, values) {
  return sentence.replace(/(\{(\w+)\})(\.?)/g, (_all, gap, name, stop) => {
    const value = String(values[name] ?? gap);
    return value.endsWith(".") ? value : value + stop; // "Mia A." can end a sentence
  });
}

/**
 * A translated sentence whose gaps take markup.
 * @param {string} sentence @param {Record<string, unknown>} values
 */
export function filled(sentence, values) {
  return sentence.split(/\{(\w+)\}/).map((part, at) => (at % 2 ? values[part] : part));
}

/** @param {string} one @param {string} many @param {number} n @param {Record<string, string>} [values] */
export function ngettext(one, many, n, values) {
  const { lang } = document.documentElement;
  const rules = new Intl.PluralRules(lang);
  const forms = [catalogue[one] ?? [one, many]].flat();
  // Catalogues list their forms in this order.
  const kinds = ["zero", "one", "two", "few", "many", "other"];
  const used = kinds.filter((kind) => rules.resolvedOptions().pluralCategories.some((each) => each === kind));
  return fill(forms[Math.min(used.indexOf(rules.select(n)), forms.length - 1)], {
    ...values,
    n: n.toLocaleString(lang),
  });
}

/** The language's decimal mark. */
export const point = () => (0.5).toLocaleString(document.documentElement.lang)[1];

/** A printed expression as it is written in school. @param {string} text */
export const pretty = (text) => inSchool(text, text.includes(".") ? point() : "");

/** Whole seconds as m:ss. @param {number} seconds */
export function minutes(seconds) {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/**
 * A solve time, to a tenth of a second while that matters. It rounds down, like the clock.
 * @param {number} ms
 */
export function duration(ms) {
  if (ms >= 60_000) return minutes(Math.floor(ms / 1000));
  const tenths = { minimumFractionDigits: 1, maximumFractionDigits: 1 };
  return _("{n} s", { n: (Math.floor(ms / 100) / 10).toLocaleString(document.documentElement.lang, tenths) });
}

/** Like "12 Sep". @param {string} day as 2030-09-12 */
export function dayName(day) {
  return new Date(`${day}T12:00`).toLocaleDateString(document.documentElement.lang, {
    month: "short",
    day: "numeric",
  });
}
