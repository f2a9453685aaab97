// Keys for the numbers that no card shows: a step's result, right or wrong.
/** @import { AnswerBox } from "../../table/answer-box.js" */
import { html } from "../../ui/dom.js";
import { _ } from "../../ui/text.js";

/** @param {AnswerBox} box */
export function digitKeys(box) {
  const keys = [..."1234567890"].map(
    (digit) => html`<button type="button" @click=${() => box.insert(digit, true)}>${digit}</button>`,
  );
  return html`<div class="digits" role="group" aria-label=${_("Digits")}>${keys}</div>`;
}
