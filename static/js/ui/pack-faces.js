// The drawings on cards of every kind, on the grid of card-face.js.
/** @import { Pile } from "../core/position.js" */
/** @import { PackName } from "../net/protocol.js" */
import { plain } from "../core/fraction.js";
import { PACKS } from "../net/packs.js";
import { bothEnds, dealtFace, madeFace, pip, pips } from "./card-face.js";
import { html, svg } from "./dom.js";
import { fitted, typeset } from "./typeset.js";

/** @param {PackName | null | undefined} pack */
export const hasDots = (pack) => Boolean(pack && PACKS[pack].is_for_infants);

/** @param {number | string} card */
export const isNegative = (card) => `${card}`[0] === "-";

/** Frames of two rows of five, filled row by row. @param {number} count @param {number} perRow frames */
export function tenFrames(count, perRow = 1) {
  const frames = Math.max(1, Math.ceil(count / 10));
  const width = 54 * Math.min(frames, perRow) - 4;
  const height = 25 * Math.ceil(frames / perRow) - 5;
  const drawing = Array.from({ length: frames }, (_unused, frame) => {
    const [x, y] = [54 * (frame % perRow) - width / 2, 25 * Math.floor(frame / perRow) - height / 2];
    const dots = Array.from(
      { length: Math.min(10, count - 10 * frame) },
      (_dot, at) => svg`<circle cx=${x + 5 + 10 * (at % 5)} cy=${y + (at < 5 ? 5 : 15)} r="3.6" />`,
    );
    return svg`<path d=${`M${x} ${y}h50v20h-50zm0 10h50m-40-10v20m10 0v-20m10 0v20m10 0v-20`}
      fill="none" stroke="currentColor" stroke-width="0.6" stroke-opacity="0.6" />${dots}`;
  });
  return { width, height, drawing };
}

/** A corner pip would be counted as a dot, so it has none. @param {number} count */
function dotted(count) {
  const block = typeset(count);
  return [
    fitted(block, 11.5, 13.5, 15, 16),
    fitted(block, 50, 48, 60, 64),
    fitted(tenFrames(count), 50, 105, 84, 56),
  ];
}

/** @param {number | string} card @param {string} suit */
function numbered(card, suit) {
  const block = typeset(card);
  const isTall = block.height > 100;
  const across = Math.min(26, 8 + block.width / 12);
  const corner = [
    fitted(block, 3.5 + Math.max(16, across) / 2, isTall ? 16 : 13.5, across, isTall ? 24 : 16),
    pip(suit, 11.5, isTall ? 35 : 28, 0.52),
  ];
  const count = Math.abs(Number(card));
  const ornament = isTall ? "" : bothEnds(pip(suit, 50, 23, 0.7));
  const middle = Number.isInteger(count) && count <= 10 ? pips(count, suit) : ornament;
  // Upside down, a 6 is a 9 and 2n is nothing, so the foot has only its suit.
  return [middle, corner, pip(suit, 88.5, 127, 0.52), fitted(block, 50, 70, 84, isTall ? 108 : 76)];
}

/**
 * The face of a dealt card. An ace or a court stands only among the deck's own cards.
 * @param {(number | string)[]} hand @param {number} place @param {string} suit
 * @param {PackName | null} [pack]
 */
export function faceIn(hand, place, suit, pack) {
  const card = hand[place];
  const isDeck = (!pack || !PACKS[pack].dealing.pack) && hand.every((each) => /^\d+$/.test(`${each}`));
  if (isDeck) return dealtFace(Number(card), suit);
  // Among negative cards, red means negative.
  if (pack === "negatives" || hand.some(isNegative))
    suit = (isNegative(card) ? "hd" : "sc")[Number("dc".includes(suit))];
  return html`<svg viewBox="0 0 100 140" class="suit-${suit}" aria-hidden="true">
    ${hasDots(pack) && typeof card === "number" && card >= 0 ? dotted(card) : numbered(card, suit)}
  </svg>`;
}

/** @param {(number | string)[]} hand @param {Pile} pile a made one @param {PackName | null} [pack] */
export function madeFaceIn(hand, pile, pack) {
  const { top, bottom, written } = pile.value;
  const block = typeset(written ?? plain(pile.value));
  if (hasDots(pack) && bottom === 1 && top >= 0 && top <= 40) {
    const frames = tenFrames(top, top > 20 ? 2 : 1);
    const [y, size] = top > 10 ? [29, 46] : [40, 60];
    return madeFace(pile, [fitted(block, 50, y, 70, size), fitted(frames, 50, top > 10 ? 80 : 88, 80, 58)]);
  }
  const value = fitted(block, 50, 58, 78, block.height > 100 ? 86 : 62);
  return madeFace(pile, svg`<g class=${top < 0 && hand.some(isNegative) ? "suit-h" : ""}>${value}</g>`);
}
