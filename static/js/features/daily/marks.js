import { html, icon } from "../../ui/dom.js";
import { _ } from "../../ui/text.js";

/** A box for each hand. @param {boolean[]} made whether each so far was solved @param {number} total */
export function marks(made, total) {
  const boxes = Array.from({ length: total }, (_unused, at) =>
    at in made
      ? html`<i class=${made[at] ? "hit" : "miss"}>${icon(made[at] ? "check" : "close")}</i>`
      : html`<i></i>`,
  );
  const label = _("Solved: {n}", { n: made.filter(Boolean).length });
  return html`<span class="marks" role="img" aria-label=${label}>${boxes}</span>`;
}
