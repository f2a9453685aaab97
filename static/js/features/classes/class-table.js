// A teacher's classes side by side, for one week.
/** @import { ClassList, ClassSummary, Turnout } from "../../net/protocol.js" */
import { huddle } from "../../parts/stage/pictures.js";
import { html, nothing } from "../../ui/dom.js";
import { packName } from "../../ui/packs.js";
import { _, dayName, ngettext } from "../../ui/text.js";
import { count, gap, share } from "./share.js";

/** @typedef {"this" | "last"} Week */
/** @typedef {ClassSummary & Turnout & { each: number }} Line `each` is hands per pupil, as it is shown */

/** @param {ClassList} list @returns {Line[]} */
export const linesOf = ({ classes, weeks }) =>
  classes
    .filter(({ id }) => id in weeks)
    .map((summary) => {
      const week = weeks[summary.id];
      return { ...summary, ...week, each: Math.round((10 * week.unaided) / (summary.pupils || 1)) / 10 };
    });

/** @param {number} n */
export const inTenths = (n) => n.toLocaleString(document.documentElement.lang, { minimumFractionDigits: 1 });

/** @returns {[Week, string][]} */
export const weekNames = () => [
  ["this", _("This week")],
  ["last", _("Last week")],
];

/** @param {string | null} text from an address @returns {Week} */
export const weekIn = (text) => (text === "last" ? "last" : "this");

/** @param {Week} week */
export const tableAddress = (week) => (week === "last" ? "/classes?week=last" : "/classes");

/** @param {Line[]} lines */
export const weekFrom = ([{ monday }]) => _("The week from Monday {day}", { day: dayName(monday) });

/** @param {ClassSummary} summary */
export const sizeAndPack = ({ pupils, pack, is_owner: isOwner, owner }) =>
  [ngettext("{n} pupil", "{n} pupils", pupils), packName(pack), !isOwner && owner]
    .filter(Boolean)
    .join(" · ");

/** @param {ClassSummary} summary */
export const expiry = ({ days_left: left }) =>
  left === null
    ? ""
    : ngettext(
        "May be deleted in {n} day unless it is used",
        "May be deleted in {n} days unless it is used",
        left,
      );

/** @param {Line[]} lines */
export function classTable(lines) {
  const most = Math.max(...lines.map(({ each }) => each)) || 1;
  /** @param {Line} line */
  const figures = ({ played, pupils, unaided, each }) =>
    pupils
      ? [
          share(played, pupils, 0),
          share(each, most, 0, [inTenths(each), _("{n} in all", { n: count(unaided) })]),
        ]
      : [gap(_("No pupils yet")), gap(_("No pupils yet"))];
  /** @param {Line} line */
  const row = (line) =>
    html`<tr>
      <th scope="row">
        <a href="/classes?id=${line.id}">
          ${huddle(line.faces)}
          <span>
            <b><bdi translate="no">${line.name}</bdi></b>
            <small>${sizeAndPack(line)}</small>
            ${line.days_left === null ? nothing : html`<strong>${expiry(line)}</strong>`}
          </span>
        </a>
      </th>
      ${figures(line).map((cell) => html`<td>${cell}</td>`)}
    </tr>`;
  return html`<table class="class-table" aria-label=${weekFrom(lines)}>
    <thead>
      <tr>
        <th scope="col">${weekFrom(lines)}</th>
        <th scope="col">${_("Pupils who played")}</th>
        <th scope="col">${_("Hands solved on their own, per pupil")}</th>
      </tr>
    </thead>
    <tbody>
      ${lines.map(row)}
    </tbody>
  </table>`;
}
