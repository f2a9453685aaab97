// Exact values, so that a move can show before the server has judged it.
/** @import { Op } from "../net/protocol.js" */

/** @typedef {{ top: number, bottom: number }} Fraction in lowest terms, with a positive bottom */

/** @param {number} a @param {number} b @returns {number} */
const gcd = (a, b) => (b ? gcd(b, a % b) : Math.abs(a));

/** @param {number} top @param {number} [bottom] @returns {Fraction} */
export function fraction(top, bottom = 1) {
  const common = gcd(top, bottom) * Math.sign(bottom);
  return { top: top / common || 0, bottom: bottom / common };
}

/** @param {Fraction} a @param {Op} op @param {Fraction} b not zero, in a division */
export function apply(a, op, b) {
  if (op === "*") return fraction(a.top * b.top, a.bottom * b.bottom);
  if (op === "/") return fraction(a.top * b.bottom, a.bottom * b.top);
  return fraction(a.top * b.bottom + (op === "+" ? 1 : -1) * b.top * a.bottom, a.bottom * b.bottom);
}

/** @param {string} text like `-8/3` */
export function fractionFrom(text) {
  const [top, bottom] = text.split("/").map(Number);
  return fraction(top, bottom);
}

/** @type {Record<string, number>} */
const EXPONENTS = { "²": 2, "³": 3, "√": 1 / 2, "∛": 1 / 3 };

/** @param {number | string} card written as in solver/cards.py: 7, -3, 1/2, 0.5, 3², √16 or 2n@4 */
export function cardValue(card) {
  const [face, n] = `${card}`.split("@");
  if (face.includes(".")) return fraction(Math.round(Number(face) * 100), 100);
  const parts = face.match(/^(?:(\d+)-)?(\d(?=n))?([√∛]?)(n|-?\d+)([²³]?)(?:\/(\d+))?([+-]\d+)?$/) ?? [];
  const [, takenFrom, times = 1, root, base, power, over = 1, added = 0] = parts;
  const top = +times * Math.round(Number(n ?? base) ** (EXPONENTS[root || power] ?? 1));
  return fraction((takenFrom ? +takenFrom * +over - top : top) + +added * +over, +over);
}

/** Like `-8/3`. @param {Fraction} value */
export function plain({ top, bottom }) {
  return bottom === 1 ? `${top}` : `${top}/${bottom}`;
}
