// What the host's and the pupils' screens share.
/** @import { Place, Room, RoomState } from "../types.js" */
/** @import { Scene } from "../table/scene.js" */
/** @import { Table } from "../table/table.js" */
import { html, icon, nothing } from "../dom.js";
import { goal } from "../table/hud.js";
import { waysPanel, wayTaken } from "../table/ways.js";
import { _, ngettext } from "../text.js";

/** @param {string} code */
export const spaced = (code) => `${code.slice(0, 3)} ${code.slice(3)}`;

/** @param {number} n */
export const points = (n) => ngettext("{n} point", "{n} points", n);

/** @param {Room} room */
export const roundOf = ({ round, rounds }) => _("Round {n} of {total}", { n: round, total: rounds });

/** @param {Place} place */
function holders({ names, count }) {
  if (!names.length) return ngettext("{n} player", "{n} players", count);
  return html`<span class="holders ${names.length > 1 ? "shared" : ""}">${names.map((name) => html`<bdi>${name}</bdi> `)}</span>`;
}

/** @param {Room} room @param {number} [from] places to leave out, for a podium */
export function topFive({ top }, from = 0) {
  if (!top) return nothing;
  if (!top.length) return html`<p class="soft">${_("No points yet.")}</p>`;
  return html`<ol class="rows top-five">
    ${top.slice(from).map((place) => html`<li><span class="rank">${place.rank}</span><span class="grow ${place.names.length > 4 ? "crowd" : ""}">${holders(place)}</span><b>${points(place.points)}</b></li>`)}
  </ol>`;
}

/** @param {Room} room */
export function podium(room) {
  if (!room.top?.length) return html`<p class="thanks">${icon("trophy")}${_("Well played, everyone!")}</p>`;
  return html`<ol class="podium">
      ${room.top.slice(0, 3).map((place) => html`<li class=${place.names.length > 3 ? "crowd" : ""} data-rank=${place.rank}><p>${holders(place)}</p><div>${place.rank === 1 ? icon("trophy") : nothing}<b>${place.rank}</b>${points(place.points)}</div></li>`)}
    </ol>
    ${topFive(room, 3)}`;
}

/** The table of someone who is playing the round. @param {RoomState} state @param {Table} table @returns {Scene} */
export function playingScene(state, table) {
  const { room, status, ways } = state;
  const canFindMore = Boolean(ways?.includes(null));
  const again = table.sending("again", {
    icon: "search",
    label: _("Find another way"),
    keys: ["f", "Enter"],
    primary: true,
  });
  const pass = table.sending("skip", {
    icon: "flag",
    label: _("Pass"),
    disabled: !table.game.isPlayable || Boolean(ways || room.me?.passed),
  });
  return {
    start: goal(state),
    end: html`<span class="chip" role="img" aria-label=${roundOf(room)}>${room.round} / ${room.rounds}</span>`,
    writing: room.write,
    note: playingNote(state),
    extra: waysPanel(state, table),
    cover: state.clock.running
      ? undefined
      : html`<b class="paused" role="status">${icon("pause")}${_("Paused")}</b>`,
    outcome: status === "solved" ? (canFindMore ? [again] : []) : undefined,
    actions: [...(room.hints ? [table.hinting(!ways)] : []), ...("host" in room ? [] : [pass])],
  };
}

/** @param {RoomState} state */
function playingNote(state) {
  const { room, status, ways, found = [] } = state;
  if (status === "waiting" && state.clock.running)
    return _("This hand was already solved on this device. You are in from the next round.");
  if (status === "solved")
    return html`<span>${state.repeat ? nothing : html`<b class="cheer">${_("Solved!")}</b>`} ${wayTaken(state)}</span>`;
  if (ways)
    return _("Found {found} of {total}. Look for a different way.", {
      found: found.length,
      total: ways.length,
    });
  if (room.me?.passed) return _("You have passed. You can still try until the round ends.");
  if (room.write) return _("Tap the cards and signs, or type, to write the whole answer.");
  return html`<bdi>${room.me?.name}</bdi>`;
}
