// Sets a card's face. The fonts have no italic n, root sign or raised digits, so those are drawn.
import { svg } from "./dom.js";
import { point } from "./text.js";

// Each glyph's room, at a font size of 100.
const DIGIT = 58;
const SIGN = 62;
/** @type {Record<string, string>} */
const RAISED = { "²": "2", "³": "3" };

/** @typedef {{ width: number, height: number, drawing: unknown }} Block centred on 0, 0 */

/** @param {string} path @param {number} x @param {number} thickness */
const line = (path, x, thickness) =>
  svg`<path d=${`M${x} 0${path}`} fill="none" stroke="currentColor" stroke-width=${thickness}
    stroke-linecap="round" stroke-linejoin="round" />`;

/** @param {string} text @param {number} x its middle @param {number} y its foot @param {number} size */
const glyph = (text, x, y = 35.5, size = 100) => svg`<text x=${x} y=${y} font-size=${size}>${text}</text>`;

/**
 * @param {string} mark one character of a face @param {number} x where it starts
 * @param {number} after how many characters follow @returns {[number, unknown]} its width, and its drawing
 */
function set(mark, x, after) {
  if (mark === "n")
    return [68, line("m6-5c4-10 20-16 16 2l-8 33m6-22c10-24 36-28 32-6l-5 18c-3 12 8 14 16 2", x, 11)];
  if (mark === "-") return [SIGN, line("m11 3h40", x, 13)];
  if (mark === "+") return [SIGN, line("m11 3h40m-20-20v40", x, 12)];
  if (mark === ".") return [26, glyph(point(), x + 13)];
  if (mark in RAISED) return [36, glyph(RAISED[mark], x + 18, -9, 60)];
  if (!"√∛".includes(mark)) return [DIGIT, glyph(mark, x + DIGIT / 2)];
  const index = mark === "∛" ? glyph("3", x + 15, -10, 48) : "";
  return [56, [line(`m3 10l10-6 15 34 20-90h${after * DIGIT + 8}`, x, 7), index]];
}

/** @param {string} text @returns {Block} */
function row(text) {
  let width = 0;
  const drawn = [...text].map((mark, at) => {
    const [room, drawing] = set(mark, width, text.length - at - 1);
    width += room;
    return drawing;
  });
  return { width, height: 100, drawing: svg`<g transform=${`translate(${-width / 2})`}>${drawn}</g>` };
}

/** @param {number | string} card as it is written, or any value @returns {Block} */
export function typeset(card) {
  const [face] = `${card}`.split("@");
  const [, before = "", top, bottom, after = ""] = face.match(/^(\d*-)?(.+)\/(\d+)(.*)$/) ?? [];
  if (!bottom) return row(face);
  const [left, over, under, right] = [before, top, bottom, after].map(row);
  const bar = Math.max(over.width, under.width) + 24;
  const width = left.width + bar + right.width;
  const middle = left.width + (bar - width) / 2;
  /** @param {Block} part @param {number} x @param {number} y */
  const at = (part, x, y) => svg`<g transform=${`translate(${x} ${y})`}>${part.drawing}</g>`;
  const drawing = [
    at(left, (left.width - width) / 2, -3),
    at(over, middle, -54),
    line(`h${bar - 12}`, middle - bar / 2 + 6, 8),
    at(under, middle, 54),
    at(right, (width - right.width) / 2, -3),
  ];
  return { width, height: 200, drawing };
}

/**
 * As large as fits.
 * @param {Block} block @param {number} x @param {number} y its middle @param {number} across
 * @param {number} down
 */
export function fitted({ width, height, drawing }, x, y, across, down) {
  const scale = Math.min(across / width, down / height);
  return svg`<g transform=${`translate(${x} ${y}) scale(${scale})`}>${drawing}</g>`;
}
