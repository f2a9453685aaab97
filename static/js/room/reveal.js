// What the board shows at the reveal: the class's answers, grouped.
/** @import { HostState as State } from "../types.js" */
/** @import { Table } from "../table/table.js" */
import { html, icon } from "../dom.js";
import { fractionFrom, stacked } from "../table/fraction.js";
import { waysPanel } from "../table/ways.js";
import { _, ngettext, pretty } from "../text.js";

/** @param {State} state */
export function summary({ ways = [], room }) {
  const { solved, playing } = room.host;
  const unfound = ways.length - Object.keys(room.counts ?? {}).length;
  if (!ways.length) return _("This hand has no solution.");
  const rest = unfound
    ? ngettext("{n} way is still undiscovered.", "{n} ways are still undiscovered.", unfound)
    : _("Every way was found!");
  return `${_("{solved} of {playing} solved it.", { solved, playing })} ${rest}`;
}

/** @param {State} state @param {Table} table */
export function classWays(state, table) {
  const { room } = state;
  /** @param {number} way */
  const badge = (way) =>
    html`<small>${room.counts?.[way] ? ngettext("{n} found this", "{n} found this", room.counts[way]) : _("Nobody found this")}</small>`;
  return waysPanel(state, table, { turn: (way) => table.game.send({ type: "turn", way }), badge });
}

/** @param {State} state @param {Table} table */
export function mistakesPanel({ room }, table) {
  return html`<section class="ways"><ol>
    ${room.host.mistakes.map(
      ({ text, value, count }) =>
        html`<li><button type="button" class="way" aria-pressed=${table.playback?.text === text} @click=${() => table.playOut(text, 1.2)}>
          ${icon("close")}<span>${pretty(text)} = ${stacked(fractionFrom(value))}</span><small>${ngettext("{n} got this", "{n} got this", count)}</small></button></li>`,
    )}
    </ol></section>`;
}
