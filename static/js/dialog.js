import { byId, html, icon, render } from "./dom.js";
import { _ } from "./text.js";

const dialog = /** @type {HTMLDialogElement} */ (byId("dialog"));

dialog.addEventListener("click", (event) => event.target === dialog && dialog.close());

/** Open the dialog, or draw the open one again. @param {string} title @param {unknown} body */
export function showDialog(title, body) {
  render(
    html`<div class="dialog-body">
      <div class="dialog-head">
        <h2 id="dialog-title">${title}</h2>
        <button class="quiet round" type="button" aria-label=${_("Close")} @click=${closeDialog}>${icon("close")}</button>
      </div>
      ${body}
    </div>`,
    dialog,
  );
  if (!dialog.open) dialog.showModal();
}

export function closeDialog() {
  dialog.close();
}

export function isDialogOpen() {
  return dialog.open;
}
