// The table of a fixed run of hands with no clock to beat.
/** @import { State } from "../../net/protocol.js" */
/** @import { Scene } from "../../table/scene.js" */
/** @import { Table } from "../../table/table.js" */
import { isNewDeal } from "../../core/changes.js";
import { isInfant } from "../../table/age.js";
import { goal } from "../../table/hud.js";
import { waysPanel } from "../../table/ways.js";
import { html, icon } from "../../ui/dom.js";
import { recall } from "../../ui/preferences.js";
import { _ } from "../../ui/text.js";

/** @param {State} state @param {State | null} before @param {Table} table */
export function playOutAfterGivingUp(state, before, table) {
  const hasGivenUp = state.status === "over" && before?.status === "playing" && !isNewDeal(state, before);
  if (hasGivenUp && state.ways?.[0]) table.playOut(state.ways[0]);
}

/** @param {number} n @param {number} total */
export const handCount = (n, total) =>
  html`<span class="chip" role="img" aria-label=${_("Hand {n} of {total}", { n, total })}
    >${n} / ${total}</span
  >`;

/** @param {State} state */
function note(state) {
  const { status, ways } = state;
  if (status === "playing") return undefined;
  if (status === "over") return ways?.length ? _("That is how it goes.") : _("This hand has no solution.");
  if (isInfant(state)) return html`<b class="cheer">${icon("star")} ${_("Right!")} ${icon("star")}</b>`;
  return html`<b class="cheer">${ways?.length ? _("Right!") : _("Right: it cannot be done!")}</b>`;
}

/**
 * @param {State} state @param {Table} table
 * @param {{ done: number, total: number, mayBeImpossible: boolean, more?: number }} run with `more`, all
 *   are done, and those that were missed come again until so many more are solved
 * @returns {Scene}
 */
export function ownPaceScene(state, table, { done, total, mayBeImpossible, more = 0 }) {
  const isPlaying = state.status === "playing";
  const label = done === total && !more ? _("Finish") : _("Next hand");
  const next = table.sending("next", {
    icon: "next",
    label,
    keys: ["n", "Enter"],
    once: true,
    primary: true,
  });
  const disabled = !table.game.isPlayable;
  const impossible = table.sending("no_solution", {
    icon: "ban",
    label: _("No solution"),
    keys: ["0"],
    disabled,
  });
  return {
    start: goal(state),
    end: more
      ? html`<span class="chip">${_("{n} to go", { n: more })}</span>`
      : handCount(done + Number(isPlaying), total),
    hidesClock: recall("clock") === "hidden",
    note: note(state),
    extra: isInfant(state) ? undefined : waysPanel(state, table),
    outcome: isPlaying ? undefined : [next],
    actions: [
      table.hinting(),
      ...(mayBeImpossible ? [impossible] : []),
      table.sending("reveal", { icon: "flag", label: _("Give up"), keys: ["g"], disabled }),
    ],
  };
}
