// Choosing a card by its value, for those who would rather type 2-1 than think of places.
/** @import { Pile } from "./position.js" */

/** @type {Record<string, number>} */
const LETTERS = { a: 1, t: 10, j: 11, q: 12, k: 13 };
const COMBINED = "c";

/** @param {string} key in lower case */
export const isValueKey = (key) => /^[1-9]$/.test(key) || key in LETTERS || key === COMBINED;

/** The key that is printed on it. For −3, ¾, 3² or 35 that is the first digit. @param {Pile} pile */
export function keyOf({ op, text }) {
  return (!op && ("tjqk"[Number(text) - 10] ?? /^[^@]*?([1-9])/.exec(text)?.[1])) || COMBINED;
}

/**
 * Pressing a key again goes on to the next card that it fits, so twins can both be reached.
 * @param {string} key or a whole number
 * @param {Map<number, Pile>} piles @param {number | null} chosen
 * @returns {number | undefined} a place
 */
export function placeFor(key, piles, chosen) {
  const wanted = LETTERS[key] ?? Number(key);
  /** @param {Pile} pile */
  const fits = (pile) => keyOf(pile) === key || (pile.value.bottom === 1 && pile.value.top === wanted);
  const places = [...piles].flatMap(([place, pile]) => (fits(pile) ? [place] : [])).sort();
  return places[(places.indexOf(chosen ?? -1) + 1) % places.length];
}
