// Results of several players, hand by hand.
/** @import { Face } from "../../net/protocol.js" */
import { animal } from "../../ui/animal.js";
import { html, icon, nothing } from "../../ui/dom.js";
import { _, pretty } from "../../ui/text.js";
import { aimedHand } from "./aimed-hand.js";

/**
 * @typedef {{ name: string, face: Face, score: number, isBest: boolean, label?: unknown, picture?: unknown }}
 *   Finalist
 */

/** @param {Finalist[]} players */
export function finalists(players) {
  const items = players.map(
    ({ name, face, score, isBest, label, picture }) =>
      html`<li class=${isBest ? "best" : ""}>
        ${picture ?? animal(face)}<b>${score}</b><bdi translate="no">${name}</bdi>${label ?? nothing}
      </li>`,
  );
  return html`<ul class="finalists">
    ${items}
  </ul>`;
}

/** @param {unknown} words */
export const taken = (words) => html`<b class="good">${icon("check")}${words}</b>`;

/**
 * @param {{ name: string, face: Face }[]} players
 * @param {{ cards: (number | string)[], target: number, way?: string, cells: unknown[] }[]} hands
 *   with a cell for each player
 */
export function faceOff(players, hands) {
  const heads = players.map(
    ({ name, face }) => html`<th scope="col">${animal(face)}<bdi translate="no">${name}</bdi></th>`,
  );
  const rows = hands.map(
    ({ way, cells, ...hand }) =>
      html`<tr>
        <th scope="row">
          ${aimedHand(hand, hands)}${way ? html`<small translate="no">${pretty(way)}</small>` : nothing}
        </th>
        ${cells.map((cell) => html`<td>${cell}</td>`)}
      </tr>`,
  );
  return html`<div class="panel face-off-list" role="group" tabindex="0" aria-label=${_("Hand by hand")}>
    <table class="face-off">
      <thead>
        <tr>
          <td></td>
          ${heads}
        </tr>
      </thead>
      <tbody>
        ${rows}
      </tbody>
    </table>
  </div>`;
}
