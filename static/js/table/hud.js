// What stands beside the clock.
/** @import { State } from "../net/protocol.js" */
import { packOf } from "../core/setup.js";
import { html, icon } from "../ui/dom.js";
import { packName } from "../ui/packs.js";
import { levelMark, levelName } from "../ui/setup-text.js";
import { _ } from "../ui/text.js";
import { trickName } from "../ui/tricks.js";
import { look } from "./look.js";

/** @param {State} state */
export function goal({ deal, setup, level }) {
  const { target } = (deal ?? setup).rules;
  const { trick } = setup.dealing;
  const pack = packOf(setup);
  // The standard game needs no name, and Make 10's goal is its name.
  const named = deal && pack && pack !== "full" && pack !== "make-10" && packName(pack);
  const more = level && html`<span class="wordy">· ${levelName(level)}</span>`;
  const name = trick ? trickName(trick) : named && [named, more];
  const focus = name && html`<span class="level named" data-level=${level ?? ""}>${name}</span>`;
  return html`<span class="goal"
    ><b>${(!deal && look.goal?.(setup)) || _("Make {target}", { target })}</b
    >${focus || levelMark(level)}</span
  >`;
}

/** @param {State} state @param {() => void} open */
export function rulesButton(state, open) {
  return html`<button
    type="button"
    class="rules-button"
    data-action="rules"
    title=${_("Pack and level")}
    @click=${open}
  >
    ${icon("sliders")}${goal(state)}
  </button>`;
}

/** @param {number} solved */
export function solvedCount(solved) {
  const label = _("Solved: {n}", { n: solved });
  return html`<span class="chip" role="img" aria-label=${label} data-solved=${solved}>
    ${icon("check")}<span class="wordy">${_("Solved")}</span>${solved}
  </span>`;
}
