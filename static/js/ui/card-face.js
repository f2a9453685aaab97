// The drawings on the cards, on a 100 × 140 grid.
/** @import { Pile } from "../core/position.js" */
import { html, nothing, svg } from "./dom.js";
import { pretty } from "./text.js";

/** @type {Record<number, string>} */
export const FACES = { 1: "A", 11: "J", 12: "Q", 13: "K" };

/** @param {string} suit @param {number} x @param {number} y @param {number} scale */
export function pip(suit, x, y, scale) {
  const transform = `translate(${x} ${y}) scale(${scale}) rotate(${y > 70 ? 180 : 0})`;
  return svg`<use href="#suit-${suit}" transform=${transform} />`;
}

/** @param {unknown} half */
export const bothEnds = (half) => svg`${half}<g transform="rotate(180 50 70)">${half}</g>`;

/** A row of pips, clear of the value. @param {string} suit @param {number} count @param {number} y */
function pipRow(suit, count, y) {
  const gap = Math.min(16, 52 / count);
  const across = Array.from({ length: count }, (_unused, at) => 50 + gap * (at - (count - 1) / 2));
  return across.map((x) => pip(suit, x, y, gap / 22.5));
}

/** @param {number} rank @param {string} suit */
function picture(rank, suit) {
  if (rank > 10 && rank in FACES) {
    return svg`<rect class="court" x="22" y="8" width="56" height="124" rx="4" />
      ${bothEnds(svg`<use href="#court-${rank}" y="-2" />`)}
      <rect class="band" x="21" y="51" width="58" height="38" />`;
  }
  return pips(rank > 10 ? 0 : rank, suit);
}

/** @param {number} count @param {string} suit */
export function pips(count, suit) {
  const [above, below] = [Math.ceil(count / 2), Math.floor(count / 2)];
  return svg`<g class="pips">${pipRow(suit, above, 23)}${pipRow(suit, below, 117)}</g>`;
}

/** @param {string} text @param {number} middle @param {number} largest @param {number} [room] */
function numeral(text, middle, largest, room = 84) {
  const size = Math.min(largest, room / (0.58 * text.length));
  return svg`<text class="value" x="50" y=${middle + size * 0.355} font-size=${size}>${text}</text>`;
}

/** @param {number} rank @param {string} suit */
export function dealtFace(rank, suit) {
  const index = FACES[rank] ?? `${rank}`;
  const value = numeral(`${rank}`, 70, rank > 10 && rank in FACES ? 45 : 76, 76);
  const size = [16, 14, 10][index.length - 1];
  const corner = svg`<text x="11.5" y="19" font-size=${size}>${index}</text>${pip(suit, 11.5, 28, 0.52)}`;
  return html`<svg viewBox="0 0 100 140" class="suit-${suit}" aria-hidden="true">
    ${picture(rank, suit)}${bothEnds(corner)}${value}
  </svg>`;
}

/** @param {Pile} pile @param {unknown} [drawing] in place of its plain value */
export function madeFace({ value: { top, bottom }, text }, drawing) {
  const recipe = pretty(text);
  const whole = `${top < 0 ? "−" : ""}${Math.abs(top)}`;
  const half = Math.min(30, 8 + 9 * Math.max(`${Math.abs(top)}`.length, `${bottom}`.length));
  const value =
    bottom === 1
      ? numeral(whole, 58, 62, 78)
      : svg`${numeral(`${Math.abs(top)}`, 35, 42, 60)}${numeral(`${bottom}`, 81, 42, 60)}
          <rect x=${50 - half} y="56.5" width=${2 * half} height="3.5" rx="1.5" />
          ${top < 0 ? svg`<rect x=${37 - half} y="56.5" width="9" height="3.5" />` : nothing}`;
  return html`<svg viewBox="0 0 100 140" aria-hidden="true">
    <rect class="frame" x="4.5" y="4.5" width="91" height="131" rx="5.5" />
    ${drawing ?? value}
    <text class="recipe" x="50" y="123" font-size=${Math.min(16, 135 / recipe.length)}>${recipe}</text>
  </svg>`;
}
