/** @import { DealView } from "../net/protocol.js" */
import { dealtFace } from "./card-face.js";
import { html } from "./dom.js";

/** A hand to look at, not to play. @param {Pick<DealView, "cards" | "suits">} deal */
export function drawnHand({ cards, suits }) {
  const faces = cards.map(
    (card, place) => html`<span><span class="face">${dealtFace(card, suits[place])}</span></span>`,
  );
  return html`<div class="drawn-hand" translate="no" role="img" aria-label=${cards.join(", ")}>
    ${faces}
  </div>`;
}

/** A hand in a list. @param {(number | string)[]} cards */
export function smallHand(cards) {
  return html`<span class="small-hand" translate="no"
    >${cards.map((card) => html`<span>${card}</span> `)}</span
  >`;
}
