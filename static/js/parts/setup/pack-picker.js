// The packs to choose from, each as a fan of its own cards.
/** @import { PackName } from "../../net/protocol.js" */
import { PACK_NAMES } from "../../core/setup.js";
import { PACKS } from "../../net/packs.js";
import { html, icon, nothing } from "../../ui/dom.js";
import { packName } from "../../ui/packs.js";
import { _ } from "../../ui/text.js";
import { fan } from "../stage/pictures.js";

/** Its own cards come last in a sample, and three is as many as can be read. @param {PackName} name */
export const packFan = (name, most = 3) => fan(PACKS[name].sample.slice(-most), undefined, name);

/** @param {PackName} name */
function ages(name) {
  const [from, to] = PACKS[name].ages;
  return _("Age {ages}", { ages: to ? `${from}–${to}` : `${from}+` });
}

/** The arrow keys lead from tile to tile, as they lie. @param {KeyboardEvent} event */
function moveFocus(event) {
  const tiles = [.../** @type {HTMLElement} */ (event.currentTarget).querySelectorAll("button")];
  const across = tiles.filter((tile) => tile.offsetTop === tiles[0].offsetTop).length;
  const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -across, ArrowDown: across }[event.key];
  if (!step) return;
  event.preventDefault();
  tiles[tiles.findIndex((tile) => tile === event.target) + step]?.focus();
}

/**
 * @param {PackName | null} chosen null for custom rules @param {(name: PackName) => void} choose
 * @param {() => void} [customise] with it, a last tile leads to those
 */
export function packPicker(chosen, choose, customise) {
  /** @param {PackName | null} name @param {unknown} picture @param {string} about @param {() => void} pick */
  const tile = (name, picture, about, pick) =>
    html`<button type="button" data-pack=${name ?? "custom"} aria-pressed=${name === chosen} @click=${pick}>
      <span class="baize">${picture}${name === chosen ? icon("check") : nothing}</span>
      <b>${packName(name)}</b> <small>${about}</small>
    </button>`;
  return html`<div class="packs" role="group" aria-label=${_("Pack")} @keydown=${moveFocus}>
    ${PACK_NAMES.map((name) => tile(name, packFan(name), ages(name), () => choose(name)))}
    ${customise ? tile(null, fan([null, null, null], "sliders"), "", customise) : nothing}
  </div>`;
}
