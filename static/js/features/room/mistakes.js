// The class's wrong answers at the reveal.
/** @import { CommonMistake } from "../../net/protocol.js" */
/** @import { Table } from "../../table/table.js" */
import { fractionFrom } from "../../core/fraction.js";
import { among } from "../../core/position.js";
import { shownCard } from "../../ui/card-words.js";
import { html, icon } from "../../ui/dom.js";
import { slipName } from "../../ui/slips.js";
import { _, filled, ngettext, pretty } from "../../ui/text.js";

/** @param {CommonMistake["reason"]} reason */
function faultName(reason) {
  /** @type {Partial<Record<typeof reason, string>>} */
  const names = {
    wrong_value: _("A wrong answer"), // from older data, which did not keep what it came to
    wrong_cards: _("Not each card once"),
    wrong_step: _("A wrong step"),
    divide_by_zero: _("Divided by zero"),
    not_allowed: _("Against the rules"),
    unary_minus: _("A card made negative"),
    ambiguous: _("Needs brackets"),
  };
  return names[reason] ?? _("Could not be read");
}

/** Among decimal cards, it is a decimal. @param {string} value @param {(number | string)[]} cards */
export const cameTo = (value, cards) => shownCard(among(fractionFrom(value), cards).written ?? value);

/** @param {CommonMistake} mistake @param {Table} table */
function tile({ reason, text, value, count, slip }, table) {
  const made = value === null ? null : cameTo(value, table.game.state?.deal?.cards ?? []);
  const pupils = ngettext("{n} got this", "{n} got this", count);
  const howMany = slip ? `${slipName(slip)} · ${pupils}` : pupils;
  if (text && made)
    return html`<button
      type="button"
      class="way"
      aria-pressed=${table.playback?.text === text}
      @click=${() => table.playOut(text, 1.2)}
    >
      ${icon("close")}<span translate="no">${pretty(text)} = ${made}</span><small>${howMany}</small>
    </button>`;
  if (text)
    return html`<div class="way">
      ${icon("close")}<span translate="no">${pretty(text)}</span>
      <small>${reason === "wrong_value" || slip ? howMany : `${faultName(reason)} · ${howMany}`}</small>
    </div>`;
  const what = made ? filled(_("Made {value}"), { value: made }) : faultName(reason);
  return html`<div class="way">${icon("close")}<span>${what}</span><small>${howMany}</small></div>`;
}

/** @param {CommonMistake[]} mistakes @param {Table} table */
export function mistakesPanel(mistakes, table) {
  return html`<section class="ways">
    <ol tabindex="0" aria-label=${_("Wrong answers")}>
      ${mistakes.map((mistake) => html`<li>${tile(mistake, table)}</li>`)}
    </ol>
  </section>`;
}
