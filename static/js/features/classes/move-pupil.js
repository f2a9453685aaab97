// Moving a pupil to another class, under the name that she will have there.
/** @import { PupilView } from "../../net/protocol.js" */
/** @import { ClassPage } from "./class-page.js" */
import { portrait } from "../../ui/confirm.js";
import { closeDialog, onDialogClosed, showDialog } from "../../ui/dialog.js";
import { html, inputById, nothing } from "../../ui/dom.js";
import { inputOf } from "../../ui/fields.js";
import { _ } from "../../ui/text.js";
import { LONGEST_NAME, nameRule } from "./listed-name.js";
import { RegisterReader } from "./register-reader.js";

/** @param {ClassPage} page @param {PupilView} pupil @param {{ id: string, name: string }} target */
export function showMove(page, pupil, target) {
  let [typed, refusal, isSending] = [pupil.name, "", false];
  const closed = new AbortController();
  const question = () => ({
    text: pupil.name,
    class: target.id,
    first_names: false,
    order: null,
    columns: [0],
    kept: { 0: true },
    typed: { 0: typed },
  });
  const reader = new RegisterReader(question, draw, closed.signal);

  /** @param {Event} event */
  async function move(event) {
    event.preventDefault();
    if (isSending) return;
    isSending = true;
    const child = (await reader.settled())?.children[0];
    if (child?.status === "new") {
      const { name } = child;
      const reply = await page.change({ type: "edit_pupil", pupil: pupil.id, move_to: target.id, name });
      if (closed.signal.aborted) return;
      if (reply.type !== "error") return closeDialog();
      refusal = reply.message;
      draw();
    }
    isSending = false;
  }

  /** @param {Event} event */
  function type(event) {
    [typed, refusal] = [inputOf(event).value, ""];
    reader.read();
  }

  function draw() {
    const child = reader.preview?.children[0];
    const name = child?.status === "new" ? child.name : "";
    const problem = refusal || reader.problem || (child && !name ? nameRule() : "");
    const news = _("In {class}, this pupil will be {name}.", { class: target.name, name });
    showDialog(
      _("Move to {class}", { class: target.name }),
      html`${portrait(pupil)}
        <form class="stack" @submit=${move}>
          <label>
            ${_("Name")}
            <input
              id="moved-name"
              maxlength=${LONGEST_NAME}
              autocomplete="off"
              value=${pupil.name}
              @input=${type}
            />
          </label>
          <div class="moved-as">
            <p role="status"><b>${name ? news : nothing}</b></p>
            <p class="problem" role="alert">${problem || nothing}</p>
          </div>
          <div class="row">
            <button class="primary">${_("Move this pupil")}</button>
            <button type="button" @click=${closeDialog}>${_("Cancel")}</button>
          </div>
        </form>`,
    );
  }

  closeDialog();
  reader.read();
  onDialogClosed(() => closed.abort());
  inputById("moved-name").focus();
}
