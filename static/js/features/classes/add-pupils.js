// Adding pupils to a class, and what stands in their place until then.
/** @import { ClassPage } from "./class-page.js" */
import { huddle } from "../../parts/stage/pictures.js";
import { closeDialog, onDialogClosed, showDialog } from "../../ui/dialog.js";
import { html, icon, inputById } from "../../ui/dom.js";
import { _ } from "../../ui/text.js";
import { RegisterBox } from "./register-box.js";

/** @param {ClassPage} page */
export function showAddPupils(page) {
  const closed = new AbortController();
  const box = new RegisterBox(page.id, draw, closed.signal);

  /** @param {string[]} names */
  async function send(names) {
    if (!box.draft.text.trim()) return _("Type or paste some names first.");
    const reply = names.length ? await page.change({ type: "add_pupils", names }) : null;
    if (reply?.type === "error") return reply.message;
    if (reply && !closed.signal.aborted) closeDialog();
    return "";
  }

  function draw() {
    const add = (/** @type {Event} */ event) => {
      event.preventDefault();
      box.submit(send);
    };
    showDialog(_("Add pupils"), html`<form @submit=${add}>${box.draw(_("Add pupils"))}</form>`);
  }

  draw();
  onDialogClosed(() => closed.abort());
  inputById("pupil-list").focus();
}

/** @param {ClassPage} page */
export const noPupils = (page) =>
  html`<div class="no-pupils">
    ${huddle(["otter", "panda", "owl"])}
    <p class="lead">${page.isAway ? _("This class has no pupils.") : _("This class has no pupils yet.")}</p>
    <button type="button" class="primary large" ?hidden=${page.isAway} @click=${() => showAddPupils(page)}>
      ${icon("plus")}${_("Add pupils")}
    </button>
  </div>`;
