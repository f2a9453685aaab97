// How a room stands: the leaders, the podium, a round's winner and the class's shared goal.
/** @import { Place, RoomView, SharedGoal } from "../../net/protocol.js" */
import { animal } from "../../ui/animal.js";
import { html, icon, nothing } from "../../ui/dom.js";
import { fittedName } from "../../ui/name.js";
import { _, filled, ngettext } from "../../ui/text.js";
import { pile } from "../stage/pictures.js";
import { points } from "./words.js";

/** @typedef {{ place: Place, face: unknown, name: string }} Line one player, or a tie too large to name */

/** @param {Place} place @returns {Line[]} */
function linesOf(place) {
  const { names, faces, count } = place;
  if (names.length) return names.map((name, at) => ({ place, name, face: animal(faces[at]) }));
  const face = html`<i class="animal many">${icon("people")}</i>`;
  return [{ place, face, name: ngettext("{n} player", "{n} players", count) }];
}

/** The names in the order shown, to slide from next time. @param {RoomView} room */
export const orderOf = ({ top }) => (top ?? []).flatMap(linesOf).map(({ name }) => name);

/** @param {RoomView} room @param {string[]} [before] the order after the round before */
export function leaders({ top }, before = []) {
  if (!top) return nothing;
  if (!top.length) return html`<p class="lead">${_("No points yet.")}</p>`;
  const lines = top.flatMap(linesOf);
  /** @param {Line} line @param {number} at */
  const row = ({ place, face, name }, at) => {
    const was = before.includes(name) ? before.indexOf(name) : lines.length;
    return html`<li .style=${`--climbed: ${before.length ? was - at : 0}`}>
      <span class="rank">${place.rank}</span>${face}<bdi translate="no">${name}</bdi>${pile(place.points)}
      <b aria-hidden="true">${place.points}</b><span class="unseen">${points(place.points)}</span>
    </li>`;
  };
  return html`<ol class="leaders" .style=${`--lines: ${Math.max(3, lines.length)}`}>
    ${lines.map(row)}
  </ol>`;
}

/** @param {Place[]} top */
export function podium(top, steps = 3) {
  /** @param {Line} line */
  const player = ({ face, name }) => html`<span>${face}<small>${fittedName(name)}</small></span>`;
  /** @param {Place} place @param {number} step */
  const column = (place, step) =>
    html`<li data-step=${step} .style=${`--tied: ${linesOf(place).length}`}>
      <p>${linesOf(place).map(player)}</p>
      <div><b>${step ? nothing : icon("trophy")}${place.rank}</b>${points(place.points)}</div>
    </li>`;
  return html`<ol class="podium">
    ${top.slice(0, steps).map(column)}
  </ol>`;
}

/** @param {RoomView} room */
export function roundWinner({ winner }) {
  if (!winner) return nothing;
  const lines = linesOf(winner);
  const name = html`<bdi translate="no">${lines.map((line) => line.name).join(", ")}</bdi>`;
  return html`<b class="winner"
    >${lines.map(({ face }) => face)}<span>${filled(_("First: {name}"), { name })}</span></b
  >`;
}

/** @param {SharedGoal | undefined} together @param {boolean} isOver */
export function sharedGoal(together, isOver) {
  if (!together?.goal) return nothing;
  const { solved, goal } = together;
  const closing = solved ? _("Well played, everyone!") : _("Those were hard ones.");
  const isReached = solved >= goal;
  const toGo = isOver ? closing : ngettext("{n} more to go", "{n} more to go", goal - solved);
  return html`<div class="together">
    <p>
      <b class="figure-large">${solved}</b
      >${ngettext("right answer together", "right answers together", solved)}
    </p>
    <div class="goal-bar" role="img" aria-label=${_("{solved} of a goal of {goal}", { solved, goal })}>
      <i><i .style=${`width: ${100 * Math.min(1, solved / goal)}%`}></i></i>
      <b>${icon(isReached ? "trophy" : "flag")}${goal}</b>
    </div>
    <p class=${isReached ? "banner" : "lead"}>${isReached ? _("Goal reached!") : toGo}</p>
  </div>`;
}
