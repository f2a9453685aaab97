/** @import { Face } from "../../net/protocol.js" */
import { animal } from "../../ui/animal.js";
import { html } from "../../ui/dom.js";
import { _ } from "../../ui/text.js";

/** @returns {Partial<Record<Face, string>>} */
const names = () => ({
  otter: _("Otter"),
  panda: _("Panda"),
  falcon: _("Falcon"),
  dolphin: _("Dolphin"),
  tiger: _("Tiger"),
  koala: _("Koala"),
  penguin: _("Penguin"),
  owl: _("Owl"),
  lion: _("Lion"),
  lynx: _("Lynx"),
  robin: _("Robin"),
  squirrel: _("Squirrel"),
  gecko: _("Gecko"),
  toucan: _("Toucan"),
  zebra: _("Zebra"),
  puma: _("Puma"),
  heron: _("Heron"),
  badger: _("Badger"),
  swan: _("Swan"),
  hedgehog: _("Hedgehog"),
});

/** @param {Face | null} chosen @param {(face: Face) => void} choose */
export function facePicker(chosen, choose) {
  const own = chosen?.split("-")[0];
  /** A pupil's own animal keeps the colour that it has in her class. @param {Face} face */
  const shown = (face) => (chosen && face === own ? chosen : face);
  const buttons = /** @type {[Face, string][]} */ (Object.entries(names())).map(
    ([face, name]) =>
      html`<button
        type="button"
        aria-label=${name}
        aria-pressed=${face === own}
        @click=${() => choose(shown(face))}
      >
        ${animal(shown(face))}
      </button>`,
  );
  return html`<fieldset>
    <legend>${_("Face")}</legend>
    <div class="faces">${buttons}</div>
  </fieldset>`;
}
