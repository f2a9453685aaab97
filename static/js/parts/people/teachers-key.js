// A teacher's key is on the screen only while she asks for it, since the screen may be on a wall.
import { askOnce } from "../../net/ask-once.js";
import { closeDialog, onDialogClosed, showDialog } from "../../ui/dialog.js";
import { html, icon, nothing } from "../../ui/dom.js";
import { _ } from "../../ui/text.js";

const SHOWN_MS = 30_000;

/**
 * @param {string | undefined} classId any of her classes
 * @param {{ label: string, run: () => void }} [onward]
 */
export function showTeachersKey(classId, onward) {
  let [key, timer, isOpen] = ["", 0, true];
  /** @param {string} shown */
  const show = (shown) => {
    key = shown;
    if (isOpen) draw();
  };
  async function reveal() {
    const reply = await askOnce({ type: "profile" });
    if (reply.type === "profile") show(reply.key);
    clearTimeout(timer);
    timer = setTimeout(() => show(""), SHOWN_MS);
  }
  function draw() {
    const print = html`<a class="button primary" target="_blank" href="/classes/${classId}/key">
      ${icon("print")}${_("Print your key")}
    </a>`;
    const warning = _(
      "Only this key brings your classes back after you sign out, switch player or clear the browser. Keep it where pupils cannot find it.",
    );
    showDialog(
      _("Your key"),
      html`<p>${warning}</p>
        <p class="teachers-key" translate="no" aria-live="polite">${key || "•••-•••-•••-•••-•••"}</p>
        <div class="row">
          ${classId ? print : nothing}
          <button type="button" @click=${key ? () => show("") : reveal}>
            ${key ? _("Hide it") : _("Show it for 30 seconds")}
          </button>
          ${onward ? html`<button type="button" @click=${onward.run}>${onward.label}</button>` : nothing}
        </div>`,
    );
  }
  closeDialog();
  draw();
  onDialogClosed(() => (isOpen = false));
}

/** A teacher is first reminded that she will need her key. @param {() => void} run */
export async function beforeLeavingProfile(run) {
  if (!("teacher" in document.body.dataset)) return run();
  const reply = await askOnce({ type: "classes" });
  showTeachersKey(reply.type === "classes" ? reply.classes[0]?.id : undefined, {
    label: _("I have it: go on"),
    run,
  });
}
