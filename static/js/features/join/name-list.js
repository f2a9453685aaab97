// In a class's room, a pupil with no card taps their own name.
/** @import { FreePupil } from "../../net/protocol.js" */
import { animal } from "../../ui/animal.js";
import { html } from "../../ui/dom.js";
import { _ } from "../../ui/text.js";

/** @param {FreePupil[]} pupils @param {(pupil: number) => void} choose */
export const pupilButtons = (pupils, choose) =>
  pupils.map(
    ({ number, name, face }) =>
      html`<button type="button" @click=${() => choose(number)}>
        ${animal(face)}<bdi translate="no">${name}</bdi>
      </button>`,
  );

/** @param {FreePupil[]} pupils @param {(pupil: number | null) => void} claim @param {unknown} remark */
export function nameList(pupils, claim, remark) {
  return html`<section class="stage">
    <h2 class="title">${_("Tap your name")}</h2>
    ${remark}
    <div class="names name-list">${pupilButtons(pupils, claim)}</div>
    <p class="soft">${_("Your teacher can see your play.")}</p>
    <button type="button" @click=${() => claim(null)}>${_("I am not on the list")}</button>
  </section>`;
}
