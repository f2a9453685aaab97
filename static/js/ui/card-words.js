// A card of any kind in running text, to be seen and to be heard.
import { fractionFrom } from "../core/fraction.js";
import { html } from "./dom.js";
import { spoken, stacked } from "./fraction-text.js";
import { _, point } from "./text.js";
import { typeset } from "./typeset.js";

/** @param {string} card */
const isRatio = (card) => /^-?\d+(\/\d+)?$/.test(card);

/** Like "3 squared" or "2 n plus 1". @param {number | string} card as it is written @returns {string} */
export function saidCard(card) {
  const [face] = `${card}`.split("@");
  if (isRatio(face)) return spoken(fractionFrom(face));
  if (face[0] === "-") return _("minus {value}", { value: saidCard(face.slice(1)) });
  const [, a, sign, b] = face.match(/^(.+)([+-])(.+)$/) ?? face.match(/^(.+)(\/)(.+)$/) ?? [];
  if (sign) {
    const word = { "+": _("plus"), "-": _("minus") }[sign] ?? _("divided by");
    return `${saidCard(a)} ${word} ${saidCard(b)}`;
  }
  const value = face
    .replace(/[²³√∛]/, "")
    .replace(/(\d)n/, "$1 n")
    .replace(".", point());
  if (face.endsWith("²")) return _("{value} squared", { value });
  if (face.endsWith("³")) return _("{value} cubed", { value });
  if (face[0] === "√") return _("the square root of {value}", { value });
  return face[0] === "∛" ? _("the cube root of {value}", { value }) : value;
}

/** @param {(number | string)[]} cards */
export const saidHand = (cards) => cards.map(saidCard).join(", ");

/** @param {number | string} card as it is written */
export function shownCard(card) {
  const text = `${card}`;
  if (isRatio(text)) return stacked(fractionFrom(text));
  if (text.includes(".")) return text.replace("-", "−").replace(".", point());
  const { width, height, drawing } = typeset(card);
  const size = height > 100 ? 1.6 : 1.2;
  const down = height + 20;
  const box = `width: ${(size * width) / down}em; height: ${size}em`;
  return html`<svg
      role="img"
      aria-label=${saidCard(card)}
      viewBox=${`${-width / 2} ${-down / 2} ${width} ${down}`}
      fill="currentColor"
      text-anchor="middle"
      .style=${`${box}; overflow: visible; vertical-align: ${0.355 - size / 2}em`}
    >
      ${drawing}</svg
    >&NoBreak;`;
}
