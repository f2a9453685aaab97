/** @import { Attempt } from "../../net/protocol.js" */
import { isSolved } from "../../core/ending.js";
import { handLink } from "../../core/setup.js";
import { html, icon } from "../../ui/dom.js";
import { smallHand } from "../../ui/mini-cards.js";
import { _, duration, pretty } from "../../ui/text.js";

/**
 * The hands of a finished race. A missed one keeps its answer, for the second try.
 * @param {Attempt[]} hands
 */
export function handList(hands) {
  const longest = Math.max(1, ...hands.map(({ ms }) => ms));
  /** @param {Attempt} hand */
  const time = ({ ms }) => html`<i class="time"><i .style=${`width: ${(100 * ms) / longest}%`}></i></i>`;
  /** @param {Attempt} hand */
  const whyNot = ({ ending }) => (ending === "shown" ? _("The answer was shown") : _("Missed"));
  /** @param {Attempt} hand */
  const mark = (hand) =>
    isSolved(hand)
      ? html`<span class="good">${icon("check")}${duration(hand.ms)}</span>`
      : html`<b class="why-not">${icon(hand.ending === "shown" ? "hint" : "close")}${whyNot(hand)}</b>`;
  /** @param {Attempt} hand */
  const row = (hand) =>
    !hand.solution
      ? html`<li>
          ${smallHand(hand.cards)}<span class="grow">${_("This hand has no solution.")}</span>${mark(hand)}
        </li>`
      : hand.answer && isSolved(hand)
        ? html`<li>
            ${smallHand(hand.cards)}
            <span class="grow"><b translate="no">${pretty(hand.answer)}</b>${time(hand)}</span>
            ${mark(hand)}
          </li>`
        : html`<li class="missed">
            ${smallHand(hand.cards)}
            <span class="grow"><small>${mark(hand)} · ${duration(hand.ms)}</small>${time(hand)}</span>
            <a class="button" href=${handLink(hand)}>${_("Try again")}</a>
          </li>`;
  return html`<h3>${_("Your hands")}</h3>
    <ol class="rows hands" tabindex="0" aria-label=${_("Your hands")}>
      ${hands.map(row)}
    </ol>`;
}
