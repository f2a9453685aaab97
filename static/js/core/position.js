// What lies on the table after some plays.
/** @import { Op, Play } from "../net/protocol.js" */
/** @import { Fraction } from "./fraction.js" */
import { apply, cardValue } from "./fraction.js";

/**
 * @typedef {Fraction & { written?: string }} Value `written` unless it shows as a whole number or a ratio
 * @typedef {{ value: Value, text: string, op: Op | null, isNatural?: boolean }} Pile a card as dealt, or one
 *   made by `op`. `isNatural` if no card in it is negative or a fraction
 * @typedef {{ a: Value, op: Op, b: Value, value: Value }} Step
 * @typedef {{ piles: Map<number, Pile>, steps: Step[], cards: (number | string)[] }} Position
 */

/** @param {Pile} pile */
const isSum = (pile) => pile.op === "+" || pile.op === "-";

/** As it stands in an expression. @param {number | string} card */
const writtenCard = (card) => (/^\d+$/.test(`${card}`) ? `${card}` : `{${card}}`);

/** @param {number | string} card @returns {Value} */
export const faceValue = (card) => ({
  ...cardValue(card),
  ...(/[^\d/-]/.test(`${card}`) && { written: `${card}` }),
});

/**
 * Among decimal cards, a result is a decimal if it ends.
 * @param {Fraction} value @param {(number | string)[]} cards @returns {Value}
 */
export function among(value, cards) {
  const isDecimal = value.bottom > 1 && 1e6 % value.bottom === 0 && `${cards}`.includes(".");
  return isDecimal ? { ...value, written: `${value.top / value.bottom}` } : value;
}

/** With only the brackets needed, as `solver` prints it. @param {Pile} a @param {Op} op @param {Pile} b */
function written(a, op, b) {
  const left = isSum(a) && (op === "*" || op === "/") ? `(${a.text})` : a.text;
  // 3*(½*8) keeps its brackets, since without them it has a fractional step.
  const isChain = op === (isSum(b) ? "+" : "*");
  const needsBrackets = isChain ? !(a.isNatural && b.isNatural) : op === "/" || isSum(b);
  const right = b.op && needsBrackets ? `(${b.text})` : b.text;
  return left + op + right;
}

/**
 * @param {(number | string)[]} cards @param {Play[]} plays
 * @returns {Position | null} null if a play is impossible
 */
export function position(cards, plays) {
  /** @type {Position} */
  const { piles, steps } = { piles: new Map(), steps: [], cards };
  cards.forEach((card, place) => {
    const value = faceValue(card);
    piles.set(place, {
      value,
      text: writtenCard(card),
      op: null,
      isNatural: value.bottom === 1 && value.top >= 0,
    });
  });
  for (const { left, op, right, swapped } of plays) {
    const [a, b] = (swapped ? [right, left] : [left, right]).map((place) => piles.get(place));
    if (!a || !b || (op === "/" && b.value.top === 0)) return null;
    const value = among(apply(a.value, op, b.value), cards);
    piles.delete(left);
    piles.set(right, { value, text: written(a, op, b), op, isNatural: a.isNatural && b.isNatural });
    steps.push({ a: a.value, op, b: b.value, value });
  }
  return { piles, steps, cards };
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
