// What lies on the table after some plays.
/** @import { Op, Play } from "../net/protocol.js" */
/** @import { Fraction } from "./fraction.js" */
import { apply, cardValue } from "./fraction.js";

/**
 * @typedef {{ value: Fraction, text: string, op: Op | null }} Pile a card as dealt, or one made by `op`
 * @typedef {{ a: Fraction, op: Op, b: Fraction, value: Fraction }} Step
 * @typedef {{ piles: Map<number, Pile>, steps: Step[] }} Position
 */

/** @param {Pile} pile */
const isSum = (pile) => pile.op === "+" || pile.op === "-";

/** As it stands in an expression. @param {number | string} card */
const writtenCard = (card) => (/^\d+$/.test(`${card}`) ? `${card}` : `{${card}}`);

/** With only the brackets needed, as `solver` prints it. @param {Pile} a @param {Op} op @param {Pile} b */
function written(a, op, b) {
  const left = isSum(a) && (op === "*" || op === "/") ? `(${a.text})` : a.text;
  const right = b.op && (op === "/" || (op !== "+" && isSum(b))) ? `(${b.text})` : b.text;
  return left + op + right;
}

/** @param {(number | string)[]} cards @param {Play[]} plays @returns {Position | null} null if a play is impossible */
export function position(cards, plays) {
  /** @type {Position} */
  const { piles, steps } = { piles: new Map(), steps: [] };
  cards.forEach((card, place) =>
    piles.set(place, { value: cardValue(card), text: writtenCard(card), op: null }),
  );
  for (const { left, op, right, swapped } of plays) {
    const [a, b] = (swapped ? [right, left] : [left, right]).map((place) => piles.get(place));
    if (!a || !b || (op === "/" && b.value.top === 0)) return null;
    const value = apply(a.value, op, b.value);
    piles.delete(left);
    piles.set(right, { value, text: written(a, op, b), op });
    steps.push({ a: a.value, op, b: b.value, value });
  }
  return { piles, steps };
}

/** Where the card dealt at `place` has ended up. @param {number} place @param {Play[]} plays */
export function resting(place, plays) {
  return plays.reduce((at, play) => (play.left === at ? play.right : at), place);
}

/**
 * The plays that build an expression as the server prints it.
 * @param {string} text @param {(number | string)[]} cards
 */
export function playsOf(text, cards) {
  const tokens = text.match(/\{.+?\}|\d+|\S/g) ?? [];
  /** @type {(string | null)[]} */
  const unused = cards.map(writtenCard);
  /** @type {Play[]} */
  const plays = [];
  /** @param {string} ops @param {() => number} part @returns {number} the place of the result */
  const chain = (ops, part) => {
    let left = part();
    while (tokens[0] && ops.includes(tokens[0])) {
      const op = /** @type {Op} */ (tokens.shift());
      const right = part();
      plays.push({ left, op, right, swapped: false });
      left = right;
    }
    return left;
  };
  const sum = () => chain("+-", () => chain("*/", operand));
  /** @returns {number} */
  function operand() {
    const token = tokens.shift();
    const place = token === "(" ? sum() : unused.indexOf(token ?? "");
    if (token === "(") tokens.shift();
    else unused[place] = null;
    return place;
  }
  sum();
  return plays;
}
