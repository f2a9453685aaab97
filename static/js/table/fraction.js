// Exact values, so that a move can show before the server has judged it.
/** @import { Op } from "../types.js" */
import { html } from "../dom.js";
import { _ } from "../text.js";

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

/** Like `-8/3`. @param {Fraction} value */
export function plain({ top, bottom }) {
  return bottom === 1 ? `${top}` : `${top}/${bottom}`;
}

/** @param {Fraction} value */
export function stacked(value) {
  const sign = value.top < 0 ? "−" : "";
  if (value.bottom === 1) return html`${sign}${Math.abs(value.top)}`;
  return html`<span role="img" aria-label=${spoken(value)}>${sign}<span class="fraction"><span>${Math.abs(value.top)}</span><span>${value.bottom}</span></span></span>`;
}

/** Like "eight thirds". @param {Fraction} value @returns {string} */
export function spoken({ top, bottom }) {
  if (top < 0) return _("minus {value}", { value: spoken({ top: -top, bottom }) });
  if (bottom === 1) return `${top}`;
  const count = _("one,two,three,four,five,six,seven,eight,nine,ten,eleven,twelve,thirteen").split(",")[
    top - 1
  ];
  const parts = (
    top === 1
      ? _("half,third,quarter,fifth,sixth,seventh,eighth,ninth,tenth,eleventh,twelfth,thirteenth")
      : _(
          "halves,thirds,quarters,fifths,sixths,sevenths,eighths,ninths,tenths,elevenths,twelfths,thirteenths",
        )
  ).split(",")[bottom - 2];
  return parts
    ? _("{count} {parts}", { count: count ?? top, parts })
    : _("{top} over {bottom}", { top, bottom });
}
