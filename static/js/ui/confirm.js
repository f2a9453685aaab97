/** @import { Face } from "../net/protocol.js" */
import { animal } from "./animal.js";
import { closeDialog, showDialog } from "./dialog.js";
import { html, nothing } from "./dom.js";
import { _ } from "./text.js";

/** @typedef {{ name: string, face: Face }} Person */

/** @param {Person} person */
export const portrait = ({ name, face }) =>
  html`<p class="whose">${animal(face)}<bdi translate="no">${name}</bdi></p>`;

/** @param {() => void} run @returns {(event: MouseEvent) => void} */
const agreeingTo = (run) => (event) => {
  if (event.detail > 1) return; // the tail of a double click on what opened this
  closeDialog();
  run();
};

/**
 * Ask before something that cannot be undone.
 * @param {string} deed @param {string} warning @param {() => void} run
 * @param {{ title?: string, whose?: Person, further?: { label: string, run: () => void } }} [more]
 *   a heading other than the deed, whom it is done to, and a choice that does more than the deed
 */
export function confirmThen(deed, warning, run, { title = deed, whose, further } = {}) {
  const other =
    further && html`<button type="button" @click=${agreeingTo(further.run)}>${further.label}</button>`;
  closeDialog(); // so that the focus starts afresh, on the button that closes
  showDialog(
    title,
    html`${whose ? portrait(whose) : nothing}
      <p>${warning}</p>
      <div class=${further ? "stack" : "row"}>
        <button type="button" class="primary" @click=${agreeingTo(run)}>${deed}</button>
        ${other ?? nothing}
        <button type="button" @click=${closeDialog}>${_("Cancel")}</button>
      </div>`,
  );
}
