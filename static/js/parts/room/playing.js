/** @import { RoomState } from "../../net/protocol.js" */
/** @import { Scene } from "../../table/scene.js" */
/** @import { Table } from "../../table/table.js" */
/** @import { Action } from "../../ui/actions.js" */
import { isInfant, starredRight } from "../../table/age.js";
import { goal } from "../../table/hud.js";
import { waysPanel, wayTaken } from "../../table/ways.js";
import { animal } from "../../ui/animal.js";
import { showDialog } from "../../ui/dialog.js";
import { html, icon, nothing } from "../../ui/dom.js";
import { _, pretty } from "../../ui/text.js";
import { emblem, teamName } from "./teams.js";
import { tournamentScene } from "./tournament-play.js";
import { roundOf } from "./words.js";

/**
 * The table of someone who is playing the round.
 * @param {RoomState} state @param {Table} table @returns {Scene}
 */
export function playingScene(state, table) {
  const { room, status, ways } = state;
  const { tournament } = room;
  const canFindMore = Boolean(ways?.includes(null));
  const hasSolved = Boolean(state.found?.length);
  const [number, total] = tournament ? [tournament.hand, tournament.hands] : [room.round, room.rounds];
  const again = table.sending("again", {
    icon: "search",
    label: _("Find another way"),
    keys: ["f", "Enter"],
    primary: true,
  });
  const pass = table.sending("skip", {
    icon: "flag",
    label: _("Skip"),
    disabled: !table.game.isPlayable || hasSolved || Boolean(room.me?.passed),
  });
  return {
    start: goal(state),
    end: html`<span class="chip" role="img" aria-label=${roundOf(room)}>
      ${number > total ? `+${number - total}` : `${number} / ${total}`}
    </span>`,
    caption:
      room.me &&
      html`${room.team === undefined ? animal(room.me.face) : emblem(room.team)}<bdi translate="no"
          >${room.me.name}</bdi
        >`,
    isPaused: !state.clock.running,
    writing: room.write,
    note: playingNote(state),
    keepsNote: Boolean(ways),
    extra: isInfant(state) && room.scoring !== "ways" ? undefined : waysPanel(state, table),
    cover: state.clock.running
      ? undefined
      : html`<b class="paused" role="status">${icon("pause")}${_("Paused")}</b>`,
    outcome: status === "solved" ? (canFindMore ? [again] : []) : undefined,
    actions: [
      ...(room.hints ? [table.hinting(!hasSolved)] : []),
      ...pooledWays(state),
      ...("host" in room ? [] : [pass]),
    ],
    ...(tournament && tournamentScene(tournament, state, table)),
  };
}

/** For a phone, which has no room for them beside the cards. @param {RoomState} state @returns {Action[]} */
function pooledWays({ room, ways = [] }) {
  if (room.team === undefined || room.scoring !== "ways") return [];
  const rows = ways.flatMap((text) => (text ? html`<li><b translate="no">${pretty(text)}</b></li>` : []));
  const run = () =>
    showDialog(
      teamName(room.team ?? 0),
      html`<ul class="rows">
        ${rows}
      </ul>`,
    );
  return [{ name: "pooled", icon: "list", label: _("Ways"), disabled: !rows.length, run }];
}

/** @param {RoomState} state */
function playingNote(state) {
  const { room, status, ways, found = [] } = state;
  if (status === "waiting" && state.clock.running)
    return _("This hand was already solved on this device. You are in from the next round.");
  if (status === "solved") {
    if (isInfant(state) && !state.repeat) return starredRight();
    const cheer = state.repeat ? nothing : html`<b class="cheer">${_("Solved!")}</b>`;
    return html`<span>${cheer} ${wayTaken(state)}</span>`;
  }
  if (ways && room.team !== undefined && room.scoring === "ways")
    return _("Your team has found {found} of {total} ways.", {
      found: ways.filter(Boolean).length,
      total: ways.length,
    });
  if (ways)
    return _("Found {found} of {total}. Look for a different way.", {
      found: found.length,
      total: ways.length,
    });
  if (room.me?.passed) return _("You have skipped. You can still try until the round ends.");
  if (room.write) return _("Tap the cards and signs, or type, to write the whole answer.");
  return undefined;
}
