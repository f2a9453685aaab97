// The words around the cards: the steps so far, what to do next, and what went wrong.
/** @import { Refusal } from "../types.js" */
/** @import { Position, Step } from "./position.js" */
/** @import { Selection } from "./selection.js" */
import { html, icon, nothing } from "../dom.js";
import { recall } from "../preferences.js";
import { _, pretty } from "../text.js";
import { stacked } from "./fraction.js";

/** @param {Step} step */
export function stepLine({ a, op, b, value }) {
  const right = b.top < 0 ? html`(${stacked(b)})` : stacked(b);
  return html`<li>${stacked(a)} ${pretty(op)} ${right} = <b>${stacked(value)}</b></li>`;
}

/** @param {number} solved */
export function solvedCount(solved) {
  return html`<span class="chip" role="img" aria-label=${_("Solved: {n}", { n: solved })} data-solved=${solved}
    >${icon("check")}<span class="wordy">${_("Solved")}</span>${solved}</span>`;
}

/** @param {Position} position @param {Selection} selection @param {number} target */
export function guidance({ piles, steps }, selection, target) {
  const [last, other] = piles.values();
  if (!other)
    return html`<span>${_("That makes")} <b>${stacked(last.value)}</b>${_(", not {target}.", { target })}</span>`;
  if (selection.right !== null) return _("Now choose an operator.");
  if (recall("taught")) return nothing;
  if (selection.op) return _("Now choose the second card.");
  if (steps.length) return _("Keep going until one card is left: {target}.", { target });
  if (selection.left !== null) return _("Now choose an operator.");
  return _("Make {target} with all the cards: drag one onto another.", { target });
}

/** @param {Refusal} refusal @param {unknown} sent the text of a refused answer */
export function complaint({ message, span, working }, sent) {
  const characters = typeof sent === "string" && sent.length < 60 ? [...sent] : [];
  /** @param {number} from @param {number} [to] */
  const part = (from, to) => characters.slice(from, to).join("");
  const marked = span && part(...span);
  return html`<span class="complaint">
    <span>${message}</span>
    ${marked ? html`<samp>${part(0, span[0])}<mark>${marked}</mark>${part(span[1])}</samp>` : nothing}
    ${working ? html`<span class="worked">${working.map((line) => html`<span>${line}</span>`)}</span>` : nothing}
  </span>`;
}
