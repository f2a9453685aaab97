// What the projector and a room's board share.
/** @import { State } from "../../net/protocol.js" */
/** @import { Table } from "../../table/table.js" */
/** @import { Action } from "../../ui/actions.js" */
import { _ } from "../../ui/text.js";

export const FORWARD_KEYS = ["PageDown", "ArrowRight", " "];
export const BACK_KEYS = ["PageUp", "ArrowLeft"];

/** @param {boolean} isWall */
export function dressForWall(isWall) {
  document.documentElement.classList.toggle("wall", isWall);
}

/** @returns {Action[]} none where the browser has no full screen */
export function fullScreen() {
  const run = () =>
    document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen();
  return document.fullscreenEnabled
    ? [{ name: "full-screen", icon: "expand", label: _("Full screen"), keys: ["f"], run }]
    : [];
}

/** @param {State} state */
export const isPaused = ({ clock }) => !clock.running && clock.remaining_ms !== 0;

/**
 * A clicker's blank-screen button sends B or a full stop.
 * @param {State} state @param {Table} table @returns {Action[]}
 */
export function clockActions({ clock }, { game }) {
  const pause = {
    name: "pause",
    icon: clock.running ? "pause" : "play",
    label: clock.running ? _("Pause") : _("Resume"),
    keys: ["p", "b", "."],
    disabled: clock.remaining_ms === 0,
    run: () => game.send({ type: "pause", paused: clock.running }),
  };
  const extend = {
    name: "add-time",
    icon: "plus",
    label: _("30 s"),
    keys: ["m"],
    run: () => game.send({ type: "add_time" }),
  };
  return clock.remaining_ms === null ? [pause] : [pause, extend];
}
