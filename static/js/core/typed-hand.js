/**
 * A hand as a person would type it: 2n n+3 5 6 n=4.
 * @param {(number | string)[]} cards as they are written
 */
export function typedHand(cards) {
  const text = cards.join(" ");
  const n = text.match(/@(\d+)/)?.[1];
  return text.replace(/@\d+/g, "") + (n ? ` n=${n}` : "");
}
