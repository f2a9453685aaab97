// The animal faces that stand for players.
/** @import { Face } from "../net/protocol.js" */
import { byId, html, render } from "./dom.js";

/** @param {Face} face */
export function animal(face) {
  return html`<img class="animal" alt="" src="${document.body.dataset.pictures}/faces/${face}.svg" />`;
}

export const ownFace = () => /** @type {Face} */ (document.body.dataset.face);

export const ownPlayer = () => ({ name: document.body.dataset.name ?? "", face: ownFace() });

export const ownAnimal = () => animal(ownFace());

/** After a change, in the header too. @param {{ name: string, face: Face }} profile */
export function showOwnFace({ name, face }) {
  Object.assign(document.body.dataset, { name, face });
  const fresh = document.createDocumentFragment();
  render(animal(face), fresh);
  byId("settings").querySelector(".animal")?.replaceWith(fresh);
}
