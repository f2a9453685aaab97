// Any number of faces, as large as their space allows.
import { html } from "../../ui/dom.js";

/**
 * @param {unknown[]} members each a face, perhaps with a name
 * @param {number} shape how many times wider than high the space is, in faces @param {string} [kind]
 */
export function crowd(members, shape, kind = "") {
  const rows = Math.max(1, Math.round(Math.sqrt(members.length / shape)));
  const columns = Math.max(1, Math.ceil(members.length / rows));
  const size = members.length > 60 ? "throng" : "";
  return html`<ul class="crowd ${kind} ${size}" .style=${`--columns: ${columns}; --rows: ${rows}`}>
    ${members.map((member) => html`<li>${member}</li>`)}
  </ul>`;
}
