// What the table of pupils can show. Each column is given one pupil's row, or all of them for the class.
/** @import { Figures, PupilRow, PupilsReply } from "../../net/protocol.js" */
import { TRICKS } from "../../core/setup.js";
import { html, nothing } from "../../ui/dom.js";
import { _, dayName, duration } from "../../ui/text.js";
import { trickName } from "../../ui/tricks.js";
import { count, daysAgo, FEW, gap, share } from "./share.js";

/**
 * @typedef {object} Column
 * @property {string} key
 * @property {string} heading
 * @property {(rows: PupilRow[], isClass?: boolean) => { shown: unknown, order: number[] | null }} cell
 *   `order` is what it sorts by, with the later numbers for ties. A cell with nothing in it has none.
 */

/** @param {PupilRow[]} rows @param {(row: PupilRow) => number | undefined} value */
const sum = (rows, value) => rows.reduce((total, row) => total + (value(row) ?? 0), 0);

/** @param {number} part @param {number} whole @param {number} few */
const shareCell = (part, whole, few) => ({
  shown: share(part, whole, few),
  order: whole ? [part / whole, part, -whole] : null,
});

/** @param {string} key @param {string} heading @param {"unaided" | "first_time"} figure @returns {Column} */
const ofTried = (key, heading, figure) => ({
  key,
  heading,
  cell: (rows) =>
    shareCell(
      sum(rows, (row) => row.figures?.[figure]),
      sum(rows, (row) => row.figures?.tried),
      FEW.hands,
    ),
});

/** For the class, its middle pupil's. @type {Column["cell"]} */
function typicalTime(rows) {
  const times = rows.flatMap((row) => row.figures?.middling_ms ?? []).sort((a, b) => a - b);
  if (!times.length) return { shown: gap(_("Too few hands to tell")), order: null };
  const ms = (times[(times.length - 1) >> 1] + times[times.length >> 1]) / 2;
  return { shown: duration(ms), order: [ms] };
}

/** @param {string} today @returns {Column[]} */
const figureColumns = (today) => [
  {
    key: "solved",
    heading: _("Hands solved"),
    cell(rows) {
      const solved = sum(rows, (row) => row.figures?.solved);
      return { shown: html`<b>${count(solved)}</b>`, order: [solved] };
    },
  },
  ofTried("own", _("On their own"), "unaided"),
  ofTried("first", _("Right first time"), "first_time"),

  {
    key: "last",
    heading: _("Last played"),
    cell(rows, isClass) {
      const played = { n: sum(rows, (row) => (row.figures?.hands ? 1 : 0)), total: rows.length };
      if (isClass) return { shown: _("{n} of {total} played", played), order: null };
      const day = rows[0].last_played;
      return { shown: day ? daysAgo(day, today) : _("Not yet"), order: [day ? Date.parse(day) : 0] };
    },
  },
  { key: "time", heading: _("Time for a typical hand"), cell: typicalTime },
];

/** @param {string} monday @param {number} at @returns {Column} */
const weekColumn = (monday, at) => ({
  key: monday,
  heading: dayName(monday),
  cell(rows) {
    if (!rows.some((row) => row.weeks?.[at])) return { shown: gap(_("No play")), order: [-1] };
    const [solved, tried, shared] = [0, 1, 2].map((place) => sum(rows, (row) => row.weeks?.[at]?.[place]));
    const bar = share(solved, tried, FEW.hands, [count(solved), _("of {total}", { total: count(tried) })]);
    const mark = shared ? html`<small>${_("{n} shared", { n: shared })}</small>` : nothing;
    return { shown: [bar, mark], order: [solved, -tried] };
  },
});

/** @param {(typeof TRICKS)[number]} trick @param {number} at @returns {Column} */
const trickColumn = (trick, at) => ({
  key: trick,
  heading: trickName(trick),
  cell: (rows) =>
    shareCell(
      sum(rows, (row) => row.tricks?.[at].unaided),
      sum(rows, (row) => row.tricks?.[at].tried),
      FEW.trick,
    ),
});

/** @param {number} n */
const fewTries = (n) => _("A hollow bar rests on fewer than {n} tries.", { n });

/** @param {PupilsReply} reply @param {string} today @returns {{ columns: Column[], legend: string }} */
export function columnsOf({ show, weeks }, today) {
  if (show === "weeks") {
    const legend = _(
      "Hands solved, of those tried, in the week from each Monday. A dash is a week with no play.",
    );
    return { columns: weeks.map(weekColumn), legend: `${legend} ${fewTries(FEW.hands)}` };
  }
  if (show === "tricks") {
    const legend = _(
      "Solved on their own, of the last ten tries at each trick. A dash is a trick not yet tried.",
    );
    return { columns: TRICKS.map(trickColumn), legend: `${legend} ${fewTries(FEW.trick)}` };
  }
  const legend = _(
    "Shares are of the hands tried. Right first time is on their own, with no wrong answer first.",
  );
  return { columns: figureColumns(today), legend: `${legend} ${fewTries(FEW.hands)}` };
}
