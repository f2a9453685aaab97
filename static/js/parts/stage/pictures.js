// Pictures made of the game's own things.
/** @import { Face, PackName } from "../../net/protocol.js" */
import { animal } from "../../ui/animal.js";
import { html, icon, nothing } from "../../ui/dom.js";
import { faceIn } from "../../ui/pack-faces.js";

const MOST_IN_A_PILE = 30;

/**
 * A fan of cards, with a brass badge in front.
 * @param {(number | string | null)[]} cards null lies face down @param {string} [badge] an icon's name
 * @param {PackName | null} [pack]
 */
export function fan(cards, badge, pack) {
  const hand = cards.map((card) => card ?? 0);
  const faces = cards.map((card, at) => {
    const face =
      card === null ? nothing : html`<span class="face">${faceIn(hand, at, "shcd"[at % 4], pack)}</span>`;
    return html`<i class=${card === null ? "back" : ""} .style=${`--turn: ${at - (cards.length - 1) / 2}`}
      >${face}</i
    >`;
  });
  return html`<span class="fan" aria-hidden="true" translate="no">
    ${faces}${badge ? html`<span class="badge">${icon(badge)}</span>` : nothing}
  </span>`;
}

/** A few players, shoulder to shoulder. @param {Face[]} faces @param {string} [badge] */
export function huddle(faces, badge) {
  return html`<span class="huddle" aria-hidden="true">
    ${faces.map(animal)}${badge ? html`<span class="badge">${icon(badge)}</span>` : nothing}
  </span>`;
}

/** A score, as a card for each point. @param {number} count */
export function pile(count) {
  const cards = Array.from({ length: Math.min(count, MOST_IN_A_PILE) }, (_unused, at) => at);
  return html`<span class="pile" aria-hidden="true">
    ${cards.map((at) => html`<i .style=${`--at: ${at}`}></i>`)}
  </span>`;
}
