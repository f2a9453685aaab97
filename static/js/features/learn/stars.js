import { html, icon } from "../../ui/dom.js";
import { _ } from "../../ui/text.js";

/** @param {number} earned @param {number} total */
const label = (earned, total) => _("Stars: {n} of {total}", { n: earned, total });

/** @param {number} earned */
const three = (earned) =>
  [0, 1, 2].map(
    (at) => html`<i class=${at < earned ? "on" : ""} .style=${`--at: ${at}`}>${icon("star")}</i>`,
  );

/** Of one stage. @param {number} earned */
export const stars = (earned) =>
  html`<span class="stars" role="img" aria-label=${label(earned, 3)}>${three(earned)}</span>`;

/** Of a whole lesson, in little room. @param {number[]} stages */
export function allStars(stages) {
  const total = stages.reduce((sum, earned) => sum + earned);
  return html`<span class="all-stars" role="img" aria-label=${label(total, 3 * stages.length)}>
    ${stages.map((earned) => html`<span class="stars">${three(earned)}</span>`)}
  </span>`;
}
