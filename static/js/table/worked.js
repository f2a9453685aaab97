// A way's steps, for a page with no table.
import { playsOf, position } from "../core/position.js";
import { html } from "../ui/dom.js";
import { equation } from "./notes.js";
import { PACK_LOOK } from "./pack-look.js";

/** A list item for each step. @param {string} text as the server prints it @param {(number | string)[]} cards */
export function workedSteps(text, cards) {
  const steps = position(cards, playsOf(text, cards))?.steps ?? [];
  return steps.map((step) => html`<li>${equation(step, PACK_LOOK)}</li>`);
}
