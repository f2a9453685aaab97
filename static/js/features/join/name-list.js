// In a class's room, a pupil with no card taps their own name.
/** @import { FreePupil } from "../../net/protocol.js" */
import { animal } from "../../ui/animal.js";
import { html } from "../../ui/dom.js";
import { _ } from "../../ui/text.js";

/** @param {FreePupil[]} pupils @param {(pupil: number | null) => void} claim @param {unknown} remark */
export function nameList(pupils, claim, remark) {
  const buttons = pupils.map(
    ({ number, name, face }) =>
      html`<button type="button" @click=${() => claim(number)}>
        ${animal(face)}<bdi translate="no">${name}</bdi>
      </button>`,
  );
  return html`<section class="stage">
    <h2 class="title">${_("Tap your name")}</h2>
    ${remark}
    <div class="names name-list">${buttons}</div>
    <p class="soft">${_("Your teacher can see your play.")}</p>
    <button type="button" @click=${() => claim(null)}>${_("I am not on the list")}</button>
  </section>`;
}
