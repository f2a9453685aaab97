/** @import { Attempt, Setup } from "../../net/protocol.js" */
import { isSolved } from "../../core/ending.js";
import { handLink, isForInfants, packSetup } from "../../core/setup.js";
import { html, icon, nothing } from "../../ui/dom.js";
import { _, duration, pretty } from "../../ui/text.js";
import { aimedHand } from "./aimed-hand.js";

/** @param {Attempt} hand that was not solved */
export const whyNot = ({ ending }) =>
  ending === "shown" ? _("The answer was shown") : ending === "too_late" ? _("Time ran out") : _("Skipped");

/**
 * The hands of a finished race. A missed one keeps its answer, for the second try.
 * @param {Attempt[]} hands @param {Setup} [setup] that they were dealt under
 */
export function handList(hands, setup) {
  const isTimed = !(setup && isForInfants(setup));
  const dealing = setup?.dealing.pack ? packSetup(setup.dealing.pack).dealing : undefined;
  const longest = Math.max(1, ...hands.map(({ ms }) => ms));
  /** @param {Attempt} hand */
  const time = ({ ms }) =>
    isTimed ? html`<i class="time"><i .style=${`width: ${(100 * ms) / longest}%`}></i></i>` : nothing;
  /** @param {Attempt} hand */
  const mark = (hand) =>
    isSolved(hand)
      ? html`<span class="good">${icon("check")}${isTimed ? duration(hand.ms) : _("Right!")}</span>`
      : html`<b class="why-not">${icon(hand.ending === "shown" ? "hint" : "close")}${whyNot(hand)}</b>`;
  /** @param {Attempt} hand */
  const row = (hand) =>
    !hand.solution
      ? html`<li>
          ${aimedHand(hand, hands)}<span class="grow">${_("This hand has no solution.")}</span>${mark(hand)}
        </li>`
      : hand.answer && isSolved(hand)
        ? html`<li>
            ${aimedHand(hand, hands)}
            <span class="grow"><b translate="no">${pretty(hand.answer)}</b>${time(hand)}</span>
            ${mark(hand)}
          </li>`
        : html`<li class="missed">
            ${aimedHand(hand, hands)}
            <span class="grow"
              ><small>${mark(hand)}${isTimed ? ` · ${duration(hand.ms)}` : nothing}</small>${time(hand)}</span
            >
            <a class="button" href=${handLink(hand, "/", dealing)}>${_("Try again")}</a>
          </li>`;
  return html`<h3>${_("Your hands")}</h3>
    <ol class="rows hands" tabindex="0" aria-label=${_("Your hands")}>
      ${hands.map(row)}
    </ol>`;
}
