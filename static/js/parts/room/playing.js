/** @import { RoomState } from "../../net/protocol.js" */
/** @import { Scene } from "../../table/scene.js" */
/** @import { Table } from "../../table/table.js" */
import { goal } from "../../table/hud.js";
import { waysPanel, wayTaken } from "../../table/ways.js";
import { animal } from "../../ui/animal.js";
import { html, icon, nothing } from "../../ui/dom.js";
import { _ } from "../../ui/text.js";
import { roundOf } from "./words.js";

/**
 * The table of someone who is playing the round.
 * @param {RoomState} state @param {Table} table @returns {Scene}
 */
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
    end: html`<span class="chip" role="img" aria-label=${roundOf(room)}>
      ${room.round} / ${room.rounds}
    </span>`,
    caption: room.me && html`${animal(room.me.face)}<bdi translate="no">${room.me.name}</bdi>`,
    isPaused: !state.clock.running,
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
  if (status === "solved") {
    const cheer = state.repeat ? nothing : html`<b class="cheer">${_("Solved!")}</b>`;
    return html`<span>${cheer} ${wayTaken(state)}</span>`;
  }
  if (ways)
    return _("Found {found} of {total}. Look for a different way.", {
      found: found.length,
      total: ways.length,
    });
  if (room.me?.passed) return _("You have passed. You can still try until the round ends.");
  if (room.write) return _("Tap the cards and signs, or type, to write the whole answer.");
  return undefined;
}
