// Steps, for a page with no table.
/** @import { Play } from "../net/protocol.js" */
import { position } from "../core/position.js";
import { html } from "../ui/dom.js";
import { equation } from "./notes.js";
import { PACK_LOOK } from "./pack-look.js";

/** A list item for each step. @param {(number | string)[]} cards @param {Play[]} plays */
export function workedSteps(cards, plays) {
  const steps = position(cards, plays)?.steps ?? [];
  return steps.map((step) => html`<li>${equation(step, PACK_LOOK)}</li>`);
}
