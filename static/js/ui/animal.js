// The animal faces that stand for players.
/** @import { Face } from "../net/protocol.js" */
import { html } from "./dom.js";

/** @param {Face} face */
export function animal(face) {
  return html`<img class="animal" alt="" src="${document.body.dataset.pictures}/faces/${face}.svg" />`;
}

export const ownAnimal = () => animal(/** @type {Face} */ (document.body.dataset.face));
