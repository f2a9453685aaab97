// The part of a form that takes a register: its text, the preview, and the button that sends the names.
/** @import { RegisterPreview } from "../../net/protocol.js" */
import { isPlain, named, RegisterDraft } from "../../core/register.js";
import { html, inputById, nothing } from "../../ui/dom.js";
import { inputOf, toggle } from "../../ui/fields.js";
import { fileCatcher, openFileButton, textOfFile } from "../../ui/list-file.js";
import { _, ngettext } from "../../ui/text.js";
import { registerPreview, showChosenColumns, showObstacle } from "./register-preview.js";
import { RegisterReader } from "./register-reader.js";

/** Why its names cannot be sent as they are. @param {RegisterPreview} preview */
function obstacle(preview) {
  const { rows, columns, room_for: room } = preview;
  if (rows.length && !columns.length) return _("Nobody is added until you tap a column.");
  if (named(preview, "bad_name").length) return _("Change the names in red, or strike them out.");
  if (named(preview, "new").length <= room) return "";
  return ngettext(
    "The class has room for {n} more pupil. Strike some out.",
    "The class has room for {n} more pupils. Strike some out.",
    room,
  );
}

/** @param {RegisterPreview} preview */
function tally(preview) {
  const [added, there] = [named(preview, "new").length, named(preview, "already_there")];
  const leftOut = preview.children.filter(
    ({ row, status }) => status === "left_out" && row !== preview.heading,
  );
  const count = ngettext("{n} pupil will be added.", "{n} pupils will be added.", added);
  // Beside so many who are there, a child under another name would pass unseen.
  const newcomers =
    there.length && added ? _("New: {names}.", { names: named(preview, "new").join(", ") }) : "";
  const doubts = preview.in_doubt.map((name) =>
    _("More than one child here could be {name}. Check which is marked.", { name }),
  );
  return html`<b>${added ? count : _("Nobody new to add.")}</b> ${newcomers}
    ${doubts.length ? html`<span class="problem">${doubts.join(" ")}</span>` : nothing}
    ${leftOut.length ? ngettext("{n} line left out.", "{n} lines left out.", leftOut.length) : nothing}
    <span class="already soft"
      >${there.length ? _("Already there: {names}", { names: there.join(", ") }) : ""}</span
    >`;
}

export class RegisterBox {
  draft = new RegisterDraft();
  #problem = "";
  #isSending = false;
  /** The grid is new, so its gold columns may be out of sight. */
  #isFresh = false;
  /** @type {Promise<void> | null} */
  #opening = null;
  #isNew;
  #reader;
  #changed;
  #signal;

  /** @param {string | null} classId @param {() => void} changed @param {AbortSignal} signal */
  constructor(classId, changed, signal) {
    this.#isNew = !classId;
    this.#signal = signal;
    this.#changed = () => signal.aborted || changed();
    let shown = /** @type {RegisterPreview | null} */ (null);
    const heard = () => {
      changed();
      if (shown === this.#reader.preview) return;
      shown = this.#reader.preview;
      if (this.#isFresh) showChosenColumns();
      this.#isFresh = false;
    };
    this.#reader = new RegisterReader(
      (latest) => ({ ...this.draft.request(latest), class: classId }),
      heard,
      signal,
    );
  }

  /** @param {(draft: RegisterDraft) => unknown} change */
  #change(change) {
    change(this.draft);
    this.#problem = "";
    this.#reader.read();
  }

  /** @param {string} text */
  #write(text) {
    this.#isFresh = true;
    this.#change((draft) => draft.write(text));
  }

  /** @param {File} file */
  async #open(file) {
    const { text, problem = "" } = await textOfFile(file);
    if (this.#signal.aborted) return;
    if (text) return this.#write((inputById("pupil-list").value = text));
    this.#problem = problem;
    this.#changed();
  }

  /**
   * Hands on the names of the text as it is now, once they are known and nothing is in their way.
   * @param {(names: string[]) => Promise<string>} send gives why not
   */
  async submit(send) {
    if (this.#isSending) return;
    [this.#isSending, this.#problem] = [true, ""];
    this.#changed();
    await this.#opening;
    const preview = this.draft.text.trim() ? await this.#reader.settled() : undefined;
    const isReady = preview !== null && !(preview && obstacle(preview));
    if (isReady && !this.#problem) this.#problem = await send(preview ? named(preview, "new") : []);
    this.#isSending = false;
    this.#changed();
    if (preview && !isReady) showObstacle();
  }

  /**
   * @param {string} deed the button's words
   * @param {unknown} [before] fields that go above the box @param {unknown} [after] and below it
   */
  draw(deed, before = nothing, after = nothing) {
    const { draft } = this;
    const preview = draft.text.trim() && this.#reader.preview?.rows.length ? this.#reader.preview : null;
    const problem = this.#problem || this.#reader.problem || (preview && obstacle(preview));
    const later = this.#isNew && !preview ? _("You can add pupils later, too.") : nothing;
    const open = (/** @type {File} */ file) => (this.#opening = this.#open(file));
    const files = fileCatcher(open);
    const written = (/** @type {InputEvent} */ event) => this.#write(inputOf(event).value);
    const firstNames = toggle(_("Keep first names only (suggested)"), draft.firstNames, (on) =>
      this.#change(() => (draft.firstNames = on)),
    );
    return html`<div class="register" @dragover=${files} @dragleave=${files} @drop=${files}>
      <div class="register-text">
        ${before}
        <label>
          ${_("Paste the register, or type one name a line")}
          <textarea
            id="pupil-list"
            rows="4"
            placeholder=" "
            wrap=${preview && !isPlain(preview) ? "off" : "soft"}
            spellcheck="false"
            @input=${written}
            @paste=${files}
          ></textarea>
        </label>
        ${openFileButton(open)}${firstNames}
      </div>
      ${registerPreview(preview, draft, (change) => this.#change(change))} ${after}
      <div class="register-foot">
        <div>
          <p role="status">${preview?.columns.length ? tally(preview) : later}</p>
          <p class="problem" role="alert">${problem || nothing}</p>
        </div>
        <button class="primary large" aria-disabled=${this.#isSending}>${deed}</button>
      </div>
    </div>`;
  }
}
