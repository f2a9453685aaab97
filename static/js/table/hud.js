// What stands beside the clock.
/** @import { State } from "../types.js" */
import { html, icon } from "../dom.js";
import { levelMark } from "../setup.js";
import { _ } from "../text.js";

/** @param {State} state */
export function goal({ deal, setup, level }) {
  return html`<span class="goal"><b>${_("Make {target}", { target: (deal ?? setup).rules.target })}</b>${levelMark(level)}</span>`;
}

/** @param {State} state @param {() => void} open */
export function rulesButton(state, open) {
  return html`<button type="button" class="rules-button" data-action="rules" title=${_("Rules and level")} @click=${open}
    >${icon("sliders")}${goal(state)}</button>`;
}

/** @param {number} solved */
export function solvedCount(solved) {
  return html`<span class="chip" role="img" aria-label=${_("Solved: {n}", { n: solved })} data-solved=${solved}
    >${icon("check")}<span class="wordy">${_("Solved")}</span>${solved}</span>`;
}
