// A room's top five and its podium.
/** @import { Place, RoomView } from "../../net/protocol.js" */
import { html, icon, nothing } from "../../ui/dom.js";
import { _, ngettext } from "../../ui/text.js";
import { points } from "./words.js";

/** @param {Place} place */
function holders({ names, count }) {
  if (!names.length) return ngettext("{n} player", "{n} players", count);
  const named = names.map((name) => html`<bdi translate="no">${name}</bdi> `);
  return html`<span class="holders ${names.length > 1 ? "shared" : ""}">${named}</span>`;
}

/** @param {Place} place */
function row(place) {
  return html`<li>
    <span class="rank">${place.rank}</span>
    <span class="grow ${place.names.length > 4 ? "crowd" : ""}">${holders(place)}</span>
    <b>${points(place.points)}</b>
  </li>`;
}

/** @param {Place} place */
function step(place) {
  return html`<li class=${place.names.length > 3 ? "crowd" : ""} data-rank=${place.rank}>
    <p>${holders(place)}</p>
    <div>${place.rank === 1 ? icon("trophy") : nothing}<b>${place.rank}</b>${points(place.points)}</div>
  </li>`;
}

/** @param {RoomView} room @param {number} [from] places to leave out, for a podium */
export function topFive({ top }, from = 0) {
  if (!top) return nothing;
  if (!top.length) return html`<p class="soft">${_("No points yet.")}</p>`;
  return html`<ol class="rows top-five">
    ${top.slice(from).map(row)}
  </ol>`;
}

/** @param {RoomView} room */
export function podium(room) {
  if (!room.top?.length) return html`<p class="thanks">${icon("trophy")}${_("Well played, everyone!")}</p>`;
  return html`<ol class="podium">
      ${room.top.slice(0, 3).map(step)}
    </ol>
    ${topFive(room, 3)}`;
}
