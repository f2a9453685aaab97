// A hand in a list, with its target where the reader could not take that for granted.
import { STANDARD } from "../../core/setup.js";
import { html } from "../../ui/dom.js";
import { smallHand } from "../../ui/mini-cards.js";
import { _ } from "../../ui/text.js";

/** @typedef {{ cards: (number | string)[] } & ({ target: number } | { rules: { target: number } })} Aimed */

/** @param {Aimed} hand */
const targetOf = (hand) => ("target" in hand ? hand.target : hand.rules.target);

/** @param {Aimed} hand @param {Aimed[]} among the whole list, whose rows are all drawn alike */
export function aimedHand(hand, among = [hand]) {
  if (among.every((each) => targetOf(each) === STANDARD.rules.target)) return smallHand(hand.cards);
  const target = targetOf(hand);
  return html`<span class="aimed-hand"
    >${smallHand(hand.cards)}<b role="img" aria-label=${_("Make {target}", { target })}>→ ${target}</b></span
  >`;
}
