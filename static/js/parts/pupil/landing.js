// A pupil's one large button.
/** @import { Call } from "./waiting.js" */
import { ownAnimal } from "../../ui/animal.js";
import { html, icon } from "../../ui/dom.js";
import { showPage } from "../../ui/page.js";
import { _ } from "../../ui/text.js";
import { watchWaiting } from "./waiting.js";

/**
 * Stands in front of a view for as long as something is waiting, or until she asks for the view.
 * @param {"practice" | "join"} view @param {AbortSignal} signal @returns {Promise<void>}
 */
export function landFirst(view, signal) {
  const done = new AbortController();
  signal.addEventListener("abort", () => done.abort());
  /** @param {Call} call */
  const page = ({ href, picture, words }) =>
    html`<section class="landing">
      <h2>${ownAnimal()}<bdi translate="no">${document.body.dataset.name}</bdi></h2>
      <a class="button primary" href=${href}>${icon(picture)}<span>${words}</span>${icon("next")}</a>
      <button type="button" @click=${() => done.abort()}>
        ${view === "join" ? [icon("door"), _("Another room")] : [icon("cards"), _("Practice")]}
      </button>
    </section>`;
  watchWaiting(done.signal, (call) =>
    call && (call.isGame || view === "practice") ? showPage(page(call)) : done.abort(),
  );
  return new Promise((resolve) => done.signal.addEventListener("abort", () => resolve()));
}
