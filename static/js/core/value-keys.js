// Choosing a card by its value, for those who would rather type 2-1 than think of places.
/** @import { Game } from "./game.js" */
/** @import { Pile } from "./position.js" */
/** @import { Selection } from "./selection.js" */
import { plain } from "./fraction.js";

/** @type {Record<string, number>} */
const LETTERS = { a: 1, t: 10, j: 11, q: 12, k: 13 };
const COMBINED = "c";
const NEXT_DIGIT_MS = 1000;

/** @param {string} key in lower case */
export const isValueKey = (key) => /^[1-9]$/.test(key) || key in LETTERS || key === COMBINED;

/** The key that is printed on it. For −3, ¾, 3² or 35 that is the first digit. @param {Pile} pile */
export function keyOf({ op, text }) {
  return (!op && ("tjqk"[Number(text) - 10] ?? /^[^@]*?([1-9])/.exec(text)?.[1])) || COMBINED;
}

/**
 * Pressing a key again goes on to the next card that it fits, so twins can both be reached.
 * A card of just that value comes before one that only begins with it.
 * @param {string} key or a whole number
 * @param {Map<number, Pile>} piles @param {number | null} chosen
 * @returns {number | undefined} a place
 */
export function placeFor(key, piles, chosen) {
  const wanted = LETTERS[key] ?? Number(key);
  /** @param {(pile: Pile) => boolean} fits */
  const placesOf = (fits) => [...piles].flatMap(([place, pile]) => (fits(pile) ? [place] : [])).sort();
  const exact = placesOf(({ value }) => plain(value) === `${wanted}`);
  const places = [...new Set([...exact, ...placesOf((pile) => keyOf(pile) === key)])];
  return places[(places.indexOf(chosen ?? -1) + 1) % places.length];
}

/** Each digit acts at once, and the next may correct it: 4*1 plays the ace, and 2 the queen instead. */
export class ValueKeys {
  /** @type {((key: string, at: number) => boolean) | null} takes the next digit of the number being typed */
  #goOn = null;
  #game;
  #selection;
  #choose;
  #chooseMinus;

  /**
   * @param {Game} game @param {Selection} selection
   * @param {(place: number) => void} choose @param {() => void} chooseMinus
   */
  constructor(game, selection, choose, chooseMinus) {
    this.#game = game;
    this.#selection = selection;
    this.#choose = choose;
    this.#chooseMinus = chooseMinus;
  }

  /** @param {string} first @param {number} pressedAt */
  press(first, pressedAt) {
    const [game, selection] = [this.#game, this.#selection];
    const { position, plays, state } = game;
    const { left, op } = selection;
    if (!position) return;
    const free = this.#freeValues();
    let digits = first;
    let place = placeFor(digits, position.piles, left);
    if (place !== undefined) this.#choose(place);
    /** @param {string} key @param {number} at */
    const goOn = (key, at) => {
      digits += key;
      const isBegun = /^-?\d+$/.test(digits) && free.some((value) => value.startsWith(digits));
      if (!isBegun || at - pressedAt > NEXT_DIGIT_MS) return false;
      const meant = placeFor(digits, position.piles, left) ?? place;
      if (meant !== undefined && meant !== place && game.state?.deal?.name === state?.deal?.name) {
        if (game.plays.length > plays.length) game.undo();
        Object.assign(selection, { left, op });
        this.#choose(meant);
      }
      [place, pressedAt, this.#goOn] = [meant, at, goOn];
      return true;
    };
    this.#goOn = goOn;
  }

  /** Whether it goes on with a number, like the 0 of 10. @param {string} key @param {number} at */
  takes(key, at) {
    const goOn = this.#goOn;
    this.endNumber();
    return key === "-" ? this.#takesMinus() : (goOn?.(key, at) ?? false);
  }

  /** It acts as the sign at once. Where a card was due, as in 8*-3, a negative one may correct that. */
  #takesMinus() {
    const { left, op } = this.#selection;
    const negatives = this.#freeValues().filter((value) => value.startsWith("-"));
    if (!negatives.length || (left !== null && !op)) return false;
    if (op) this.#chooseMinus();
    this.#goOn = (key, at) => {
      if (!negatives.some((value) => value.startsWith(`-${key}`))) return false;
      if (op) this.#selection.chooseOperator(op);
      this.press(`-${key}`, at);
      return true;
    };
    return true;
  }

  #freeValues() {
    const { left, op } = this.#selection;
    const piles = [...(this.#game.position?.piles ?? [])];
    return piles.filter(([place]) => !op || place !== left).map(([, pile]) => plain(pile.value));
  }

  endNumber() {
    this.#goOn = null;
  }
}
