import { closeDialog, showDialog } from "./dialog.js";
import { html } from "./dom.js";
import { _ } from "./text.js";

/**
 * Ask before something that cannot be undone.
 * @param {string} deed @param {string} warning @param {() => void} run
 */
export function confirmThen(deed, warning, run) {
  /** @param {MouseEvent} event */
  const agree = (event) => {
    if (event.detail > 1) return; // the tail of a double click on what opened this
    closeDialog();
    run();
  };
  closeDialog(); // so that the focus starts afresh, on the button that closes
  showDialog(
    deed,
    html`<p>${warning}</p>
      <div class="row">
        <button type="button" class="primary" @click=${agree}>${deed}</button>
        <button type="button" @click=${closeDialog}>${_("Cancel")}</button>
      </div>`,
  );
}
