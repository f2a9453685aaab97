import { letterValue } from "./notation.js";

/**
 * A hand as a person would type it: 2n n+3 5 6 n=4.
 * @param {(number | string)[]} cards as they are written
 */
export function typedHand(cards) {
  const n = letterValue(cards);
  return cards.join(" ").replace(/@\d+/g, "") + (n ? ` n=${n}` : "");
}
