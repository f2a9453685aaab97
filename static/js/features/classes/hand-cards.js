// Hands that were played, each with its answers, its hints and its time.
/** @import { PlayedHand, WrongTry } from "../../net/protocol.js" */
/** @import { ClassPage } from "./class-page.js" */
import { fractionFrom } from "../../core/fraction.js";
import { among } from "../../core/position.js";
import { aimedHand } from "../../parts/race/aimed-hand.js";
import { shownCard } from "../../ui/card-words.js";
import { html, icon, nothing } from "../../ui/dom.js";
import { slipName } from "../../ui/slips.js";
import { _, duration, ngettext, pretty } from "../../ui/text.js";

/** @param {PlayedHand} hand */
function endingName({ ending, wrong }) {
  const isFirstTime = wrong.every(({ kind }) => kind === "unreadable");
  return {
    unaided: isFirstTime ? _("Right first time") : _("On their own"),
    helped: _("With help"),
    shown: _("Was shown"),
    gave_up: _("Gave up"),
    too_late: _("Too late"),
  }[ending];
}

/** @param {ClassPage} page @param {PlayedHand} hand @param {WrongTry} wrong */
function wrongLine(page, { cards }, { kind, text, value }) {
  // What could not be read may be anything, even her name.
  const written = kind !== "unreadable" ? pretty(text) : page.names.areHidden ? "…" : text;
  const total = value && html` = ${shownCard(among(fractionFrom(value), cards).written ?? value)}`;
  return html`<li class="wrong">
    ${icon("close")}<span><bdi translate="no">${written}${total}</bdi> <small>${slipName(kind)}</small></span>
  </li>`;
}

/** @param {ClassPage} page @param {PlayedHand} hand @param {PlayedHand[]} hands */
function card(page, hand, hands) {
  const { at, ending, answer, solution, wrong, hints, ms, rules } = hand;
  const isSolved = ending === "unaided" || ending === "helped";
  const day = new Date(1000 * at).toLocaleDateString(document.documentElement.lang, {
    month: "short",
    day: "numeric",
  });
  const facts = [duration(ms), hints && ngettext("{n} hint", "{n} hints", hints), day];
  const way = html`<bdi translate="no">${pretty(answer ?? solution)}&nbsp;=&nbsp;${rules.target}</bdi>`;
  return html`<li class="hand-card" data-ending=${ending}>
    ${aimedHand(hand, hands)}
    <ul>
      ${wrong.map((each) => wrongLine(page, hand, each))}
      ${
        isSolved
          ? html`<li class="right">${icon("check")}${way}</li>`
          : html`<li class="one-way">${icon("hint")}<span>${_("One way:")} ${way}</span></li>`
      }
    </ul>
    <p><b>${endingName(hand)}</b><small>${facts.filter(Boolean).join(" · ")}</small></p>
  </li>`;
}

/** @param {ClassPage} page @param {PlayedHand[]} hands */
export const handCards = (page, hands) =>
  hands.length
    ? html`<ul class="hand-cards">
        ${hands.map((hand) => card(page, hand, hands))}
      </ul>`
    : nothing;
