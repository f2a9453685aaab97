/** @import { Deal } from "./types.js" */
import { html } from "./dom.js";
import { dealtFace } from "./table/card-face.js";

/** A hand to look at, not to play. @param {Pick<Deal, "cards" | "suits">} deal */
export function drawnHand({ cards, suits }) {
  return html`<div class="drawn-hand" role="img" aria-label=${cards.join(", ")}>
    ${cards.map((card, place) => html`<span><span class="face">${dealtFace(card, suits[place])}</span></span>`)}
  </div>`;
}

/** A hand in a list. @param {number[]} cards */
export function smallHand(cards) {
  return html`<span class="small-hand">${cards.map((card) => html`<span>${card}</span> `)}</span>`;
}
