/** @import { Attempt } from "../../net/protocol.js" */
import { handLink } from "../../core/setup.js";
import { html, icon } from "../../ui/dom.js";
import { smallHand } from "../../ui/mini-cards.js";
import { _, duration, pretty } from "../../ui/text.js";

/** The hands of a finished race. @param {Attempt[]} hands */
export function handList(hands) {
  /** @param {Attempt} hand */
  const row = (hand) =>
    hand.answer
      ? html`<li>
          ${smallHand(hand.cards)}
          <span class="grow"><b translate="no">${pretty(hand.answer)}</b></span>
          <span class="good">${icon("check")}${duration(hand.ms)}</span>
        </li>`
      : html`<li>
          ${smallHand(hand.cards)}
          <span class="grow">
            <small>${_("Missed")} · ${duration(hand.ms)}</small>
            <b translate="no">${pretty(hand.solution)}</b>
          </span>
          <a class="button" href=${handLink(hand)}>${_("Try again")}</a>
        </li>`;
  return html`<section class="panel stack">
    <h2>${_("Your hands")}</h2>
    <ol class="rows">
      ${hands.map(row)}
    </ol>
  </section>`;
}
