// The solver's pad of cards. It writes into the box, so that typing and tapping agree.
import { FACES } from "../../ui/card-face.js";
import { html, icon, inputById } from "../../ui/dom.js";
import { _ } from "../../ui/text.js";

const RANKS = Array.from({ length: 13 }, (_unused, at) => FACES[at + 1] ?? `${at + 1}`);

/**
 * @param {number} size how many cards make a hand
 * @param {(isWhole: boolean) => void} changed
 */
export function pad(size, changed) {
  /** @param {(held: string[]) => string[]} edit */
  const press = (edit) => () => {
    const box = inputById("solve-cards");
    const cards = edit(box.value.split(/[\s,]+/).filter(Boolean));
    box.value = cards.join(" ");
    changed(cards.length === size);
  };
  /** A card after a whole hand begins the next. @param {string} rank */
  const pick = (rank) => press((held) => [...(held.length < size ? held : []), rank]);
  return html`<div class="ranks" role="group" aria-label=${_("Pick cards")}>
    ${RANKS.map((rank) => html`<button type="button" translate="no" @click=${pick(rank)}>${rank}</button>`)}
    <button type="button" aria-label=${_("Take back a card")} @click=${press((held) => held.slice(0, -1))}>
      ${icon("erase")}
    </button>
    <button type="button" aria-label=${_("Clear")} @click=${press(() => [])}>${icon("close")}</button>
  </div>`;
}
