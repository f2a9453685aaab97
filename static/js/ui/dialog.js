import { byId, html, icon, nothing, render } from "./dom.js";
import { _ } from "./text.js";

const dialog = /** @type {HTMLDialogElement} */ (byId("dialog"));

/** @type {(() => void)[]} */
const waiting = [];

function tidy() {
  if (dialog.open) return;
  for (const closed of waiting.splice(0)) closed();
  render(nothing, dialog);
}

// On the press, not the click: selecting text and letting go outside must not close it.
dialog.addEventListener("pointerdown", (event) => {
  const { left, right, top, bottom } = dialog.getBoundingClientRect();
  const isInside = event.x >= left && event.x <= right && event.y >= top && event.y <= bottom;
  if (event.target === dialog && !isInside) dialog.addEventListener("click", closeDialog, { once: true });
});
// Left to the browser, Escape keeps the focus in the hidden dialog for a frame, and the next key is lost.
dialog.addEventListener("cancel", closeDialog);
dialog.addEventListener("close", tidy);

/** Open the dialog, or draw the open one again. @param {string} title @param {unknown} body */
export function showDialog(title, body) {
  render(
    html`<div class="dialog-body">
      <div class="dialog-head">
        <h2 id="dialog-title">${title}</h2>
        <button class="round" type="button" aria-label=${_("Close")} @click=${closeDialog}>
          ${icon("close")}
        </button>
      </div>
      ${body}
    </div>`,
    dialog,
  );
  if (!dialog.open) dialog.showModal();
}

export function closeDialog() {
  dialog.removeEventListener("click", closeDialog);
  dialog.close();
  tidy(); // now, since the close event comes only after the next dialog may have opened
}

/** @param {() => void} closed called once, when the open dialog closes */
export function onDialogClosed(closed) {
  waiting.push(closed);
}

export function isDialogOpen() {
  return dialog.open;
}
