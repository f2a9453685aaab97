// A box for a pasted register, with a preview of the names that it gives.
/** @import { PupilPreview, Refusal } from "../../net/protocol.js" */
import { openLookup } from "../../net/lookup.js";
import { newLink } from "../../ui/connection.js";
import { html, nothing } from "../../ui/dom.js";
import { textOfFile } from "../../ui/dropped-file.js";
import { choice, inputOf, toggle } from "../../ui/fields.js";
import { _, ngettext } from "../../ui/text.js";

const MOST_BYTES = 28_000; // a socket's frame holds 32 KiB

export class PupilListBox {
  /** @type {{ pupils: string, order: PupilPreview["order"], first_names: boolean }} */
  list = { pupils: "", order: null, first_names: true };
  /** @type {PupilPreview | null} */
  #preview = null;
  #problem = "";
  #ask;
  #changed;

  /** @param {() => void} changed @param {AbortSignal} signal */
  constructor(changed, signal) {
    this.#changed = changed;
    this.#ask = openLookup(newLink(signal), (/** @type {PupilPreview | Refusal} */ reply) => {
      if (reply.type === "error") this.#problem = reply.message;
      else this.#preview = reply;
      changed();
    });
  }

  /** @param {Partial<PupilListBox["list"]>} changes */
  #read(changes) {
    Object.assign(this.list, changes);
    const isTooLong = new Blob([JSON.stringify(this.list)]).size > MOST_BYTES;
    this.#problem = isTooLong ? _("That is too much to read. Copy only the columns with the names.") : "";
    if (isTooLong) [this.list.pupils, this.#preview] = ["", null];
    else this.#ask({ type: "pupil_list", ...this.list });
    this.#changed();
  }

  /** @param {DragEvent} event */
  async #takeFile(event) {
    const [file, box] = [event.dataTransfer?.files[0], inputOf(event)];
    if (!file) return;
    event.preventDefault();
    const { text, problem } = await textOfFile(file);
    if (text !== undefined) return this.#read({ pupils: (box.value = text), order: null });
    this.#problem = problem ?? "";
    this.#changed();
  }

  /** @param {PupilPreview} preview */
  #showPreview({ names, left_out: leftOut, order, most }) {
    /** @type {[PupilPreview["order"], string][]} */
    const orders = [
      ["first_last", _("First name, surname")],
      ["last_first", _("Surname, first name")],
      ["side_by_side", _("Different pupils")],
    ];
    const count = ngettext("{n} pupil", "{n} pupils", names.length);
    const excess = _("A class holds {most} pupils, and that would make {count}.", {
      most,
      count: names.length,
    });
    const reading = order
      ? choice(_("The cells of one line are"), orders, order, (chosen) => this.#read({ order: chosen }))
      : nothing;
    const omissions = leftOut.length
      ? html`<p class="soft">${_("Left out: {lines}", { lines: leftOut.join(" · ") })}</p>`
      : nothing;
    return html`${reading}
      <p role="status" class=${names.length > most ? "problem" : ""}>
        <b>${names.length > most ? excess : count}</b>
      </p>
      <ul class="name-chips" translate="no" tabindex="0" aria-label=${count}>
        ${names.map((name) => html`<li><bdi>${name}</bdi></li>`)}
      </ul>
      ${omissions}`;
  }

  draw() {
    const firstNames = toggle(_("Keep first names only (suggested)"), this.list.first_names, (on) =>
      this.#read({ first_names: on }),
    );
    return html`<label>
        ${_("Its pupils: paste the register, or type one name a line")}
        <textarea
          id="pupil-list"
          rows="5"
          required
          spellcheck="false"
          @input=${(/** @type {Event} */ event) => this.#read({ pupils: inputOf(event).value })}
          @drop=${(/** @type {DragEvent} */ event) => this.#takeFile(event)}
        ></textarea>
      </label>
      ${firstNames} ${this.#problem ? html`<p class="problem" role="alert">${this.#problem}</p>` : nothing}
      ${this.#preview && this.list.pupils ? this.#showPreview(this.#preview) : nothing}`;
  }
}
