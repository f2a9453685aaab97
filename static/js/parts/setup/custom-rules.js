// What lies behind Custom, where each rule is set by itself.
/** @import { Dealing, Rules, Setup } from "../../net/protocol.js" */
import { html } from "../../ui/dom.js";
import { choice, inputOf, toggle } from "../../ui/fields.js";
import { _, pretty } from "../../ui/text.js";

const OPERATORS = [..."+-*/"];
/** @type {[Dealing["deck"], string][]} */
const DECKS = [
  [9, "1–9"],
  [10, "1–10"],
  [13, "A–K"],
];
/** @type {[number, number][]} */
const COUNTS = [2, 3, 4, 5].map((count) => [count, count]);

/**
 * @param {Setup} draft @param {(rules: Partial<Rules>, dealing: Partial<Dealing>) => void} change
 * @param {boolean} offersImpossible
 */
export function customRules({ rules, dealing }, change, offersImpossible) {
  /** @param {string} op */
  const operator = (op) => {
    const operators = OPERATORS.filter((each) => rules.operators.includes(each) !== (each === op)).join("");
    return html`<button
      type="button"
      aria-pressed=${rules.operators.includes(op)}
      @click=${() => change({ operators }, {})}
    >
      ${pretty(op)}
    </button>`;
  };
  /** @param {Event} event */
  const retarget = (event) => change({ target: inputOf(event).valueAsNumber }, {});
  const others = [
    choice(_("Which cards"), DECKS, dealing.deck, (deck) => change({}, { deck })),
    choice(_("Cards"), COUNTS, dealing.count, (count) => change({}, { count })),
    toggle(_("Steps may be fractions"), rules.fractions, (fractions) => change({ fractions }, {})),
    toggle(_("Steps may be negative"), rules.negatives, (negatives) => change({ negatives }, {})),
    toggle(_("Only hands that need fractions"), dealing.need_fractions, (on) =>
      change({}, { need_fractions: on }),
    ),
  ];
  if (offersImpossible)
    others.push(
      toggle(_("Some hands are impossible"), dealing.impossible, (impossible) => change({}, { impossible })),
    );
  return html`<div class="fields">
    <label>
      ${_("Target")}
      <input type="number" min="1" max="999" .value=${`${rules.target}`} @input=${retarget} />
    </label>
    <fieldset>
      <legend>${_("Signs")}</legend>
      <div class="choices signs">${OPERATORS.map(operator)}</div>
    </fieldset>
    ${others}
  </div>`;
}
