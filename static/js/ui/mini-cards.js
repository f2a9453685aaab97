/** @import { DealView, PackName } from "../net/protocol.js" */
import { letterValue } from "../core/notation.js";
import { saidHand, shownCard } from "./card-words.js";
import { html } from "./dom.js";
import { faceIn, isNegative } from "./pack-faces.js";

/** What n is, if any card has it. @param {(number | string)[]} cards */
function letter(cards) {
  const n = letterValue(cards);
  return n && html`<small class="letter">${shownCard("n")} = ${n}</small>`;
}

/**
 * A hand to look at, not to play.
 * @param {Pick<DealView, "cards" | "suits">} deal @param {PackName | null} [pack]
 */
export function drawnHand({ cards, suits }, pack) {
  const faces = cards.map(
    (_card, place) =>
      html`<span><span class="face">${faceIn(cards, place, suits[place], pack)}</span></span>`,
  );
  return html`<div class="drawn-hand" translate="no" role="img" aria-label=${saidHand(cards)}>${faces}</div>
    ${letter(cards)}`;
}

/** A hand in a list. @param {(number | string)[]} cards */
export function smallHand(cards) {
  const faces = cards.map(
    (card) => html`<span class=${isNegative(card) ? "negative" : ""}><b>${shownCard(card)}</b></span> `,
  );
  return html`<span class="small-hand" translate="no">${faces}${letter(cards)}</span>`;
}
