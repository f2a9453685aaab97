// What a table keeps from those who are too new or too young for it.
/** @import { State } from "../net/protocol.js" */
import { isForInfants } from "../core/setup.js";
import { html, icon } from "../ui/dom.js";
import { recall } from "../ui/preferences.js";
import { _ } from "../ui/text.js";

const AT_OWN_PACE = ["practice", "lesson", "set", "assignment"];

/** Has not won a hand yet. @param {State} state */
export const isNewcomer = (state) => AT_OWN_PACE.includes(state.mode) && !state.solved && !recall("taught");

/** A projector's table is the teacher's. @param {State | null} state */
export const isInfant = (state) => Boolean(state && state.mode !== "projector" && isForInfants(state.setup));

/** Time that is running out is never kept secret. @param {State} state */
export const sparesClock = (state) =>
  (isNewcomer(state) || isInfant(state)) && state.clock.remaining_ms === null;

/** A win that needs no reading. */
export const starredRight = () => html`<b class="cheer">${icon("star")} ${_("Right!")} ${icon("star")}</b>`;
