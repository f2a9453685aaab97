import { closeDialog, showDialog } from "./dialog.js";
import { html } from "./dom.js";
import { tellOtherTabs } from "./other-tabs.js";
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

/** Give this browser a fresh cookie. @param {string} address where to go on */
export function becomeNewPlayer(address) {
  const warning = _(
    "This device starts afresh for someone else. The present player's progress can no longer be reached from it.",
  );
  confirmThen(_("New player"), warning, async () => {
    const response = await fetch("/new-player", { method: "POST" }).catch(() => null);
    if (!response?.ok)
      return showDialog(
        _("New player"),
        html`<p>${_("The server could not be reached. Nothing was changed.")}</p>`,
      );
    tellOtherTabs();
    location.assign(address);
  });
}
