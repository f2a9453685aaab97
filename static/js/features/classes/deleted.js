// The shelf from which deleted classes and pupils are brought back.
/** @import { Deleted, Message } from "../../net/protocol.js" */
import { askOnce } from "../../net/ask-once.js";
import { html, icon, nothing } from "../../ui/dom.js";
import { _, ngettext } from "../../ui/text.js";
import { confirmForGood } from "./deleting.js";
import { problemLine } from "./pupils.js";

/** Children's names are fetched only when it is opened. */
export class DeletedShelf {
  /** @type {Deleted[]} */
  #all = [];
  #news = "";
  #problem = "";
  #isBusy = false;
  #redraw;
  #signal;

  /** @param {() => Promise<void>} redraw with the classes as they now stand @param {AbortSignal} signal */
  constructor(redraw, signal) {
    this.#redraw = redraw;
    this.#signal = signal;
  }

  /** @param {Message} request @param {string} [news] */
  async #change(request, news = "") {
    if (this.#isBusy) return;
    this.#isBusy = true;
    const reply = await askOnce(request, this.#signal);
    [this.#news, this.#problem] = reply.type === "error" ? ["", reply.message] : [news, ""];
    const now = reply.type === "deleted" ? reply : await askOnce({ type: "deleted" }, this.#signal);
    if (now.type === "deleted") this.#all = now.deleted;
    await this.#redraw();
    this.#isBusy = false;
    if (news) document.getElementById("deleted-news")?.focus(); // its button has gone
  }

  /** @param {Deleted} each */
  #row({ id: which, name, face, class_name: className, has_card: hasCard, days_left: left }) {
    const pupilsNews = hasCard
      ? _("{name} is back, and must sign in again with the same card.", { name })
      : _("{name} is back, and needs a new card.", { name });
    const news = face
      ? pupilsNews
      : _("{name} is back. Its pupils must sign in again, with the same cards.", { name });
    const bringBack = (/** @type {MouseEvent} */ event) => {
      if (event.detail < 2) this.#change({ type: "undelete", which }, news);
    };
    const forget = () =>
      this.#change({ type: "delete_for_good", which }, _("{name} is deleted for good.", { name }));
    return html`<li>
      <span class="grow">
        <b translate="no"><bdi>${name}</bdi>${className ? html` · <bdi>${className}</bdi>` : nothing}</b>
        <small>${ngettext("Kept for {n} more day", "Kept for {n} more days", left)}</small>
      </span>
      <span class="row" role="group" aria-label=${name}>
        <button type="button" @click=${bringBack}>${icon("undo")}${_("Bring back")}</button>
        <button type="button" @click=${() => confirmForGood(name, forget, face ? { name, face } : undefined)}>
          ${_("Delete for good")}
        </button>
      </span>
    </li>`;
  }

  /** @param {number} count */
  draw(count) {
    const toggle = (/** @type {ToggleEvent} */ event) => {
      if (event.newState === "open") this.#change({ type: "deleted" });
    };
    return html`<details class="put-away deleted" ?hidden=${!count} @toggle=${toggle}>
        <summary>${_("Recently deleted: {n}", { n: count })}</summary>
        <ul class="rows">
          ${this.#all.map((each) => this.#row(each))}
        </ul>
      </details>
      <p id="deleted-news" role="status" tabindex="-1" ?hidden=${!this.#news}>${this.#news}</p>
      ${this.#problem ? problemLine(this.#problem) : nothing}`;
  }
}
