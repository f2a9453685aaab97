// The record: pupils by weeks, and pupils by tricks. A bar and a number say it, and never a colour alone.
/** @import { PupilRow, PupilsReply, PupilView } from "../../net/protocol.js" */
/** @import { ClassPage } from "./class-page.js" */
import { TRICKS } from "../../core/setup.js";
import { html, icon, nothing } from "../../ui/dom.js";
import { _, dayName } from "../../ui/text.js";
import { trickName } from "../../ui/tricks.js";
import { noPupils } from "./add-pupils.js";

/** @param {number} part @param {number} whole @param {number} share of the bar */
function cell(part, whole, share, shared = 0) {
  const mark = shared ? html`<br /><small>${_("{n} shared", { n: shared })}</small>` : nothing;
  return html`<td><b>${part}</b><small>/${whole}</small>${mark}<i .style=${`--share: ${share}`}></i></td>`;
}

/** @param {string} meaning */
const gap = (meaning) =>
  html`<td><span aria-hidden="true">–</span><span class="unseen">${meaning}</span></td>`;

/**
 * @param {ClassPage} page @param {string[]} headings @param {(pupil: PupilRow) => unknown[]} cells
 * @param {string} legend @param {PupilRow[]} rows
 */
function grid(page, headings, cells, legend, rows) {
  if (!page.view.pupils.length) return noPupils(page);
  /** @param {PupilView} pupil */
  const row = (pupil) =>
    html`<tr>
      <th scope="row">
        <a target="_blank" href=${page.paper("parents", { pupil: pupil.id })}
          ><bdi translate="no">${pupil.name}</bdi></a
        >
      </th>
      ${rows.filter(({ id }) => id === pupil.id).map(cells)}
    </tr>`;
  return html`<p class="soft">${legend}</p>
    <div class="record" role="group" tabindex="0" aria-label=${legend}>
      <table>
        <thead>
          <tr>
            <td></td>
            ${headings.map((heading) => html`<th scope="col">${heading}</th>`)}
          </tr>
        </thead>
        <tbody>
          ${page.view.pupils.map(row)}
        </tbody>
      </table>
    </div>
    <div class="row">
      <a class="button" target="_blank" href=${page.paper("parents")}
        >${icon("print")}${_("Pages for parents")}</a
      >
      <a class="button" download href="/classes/${page.id}.xlsx"
        >${icon("download")}${_("Download spreadsheet")}</a
      >
    </div>`;
}

/** The latest first, so that it needs no scrolling. @param {ClassPage} page @param {PupilsReply} reply */
export function weeksGrid(page, { weeks, pupils }) {
  const most = Math.max(1, ...pupils.flatMap((pupil) => pupil.weeks.map((week) => week?.[0] ?? 0)));
  const absent = _("No play");
  return grid(
    page,
    weeks.map(dayName).reverse(),
    (pupil) =>
      pupil.weeks
        .map((week, at) => (week ? cell(...week, week[0] / most, pupil.shared[at]) : gap(absent)))
        .reverse(),
    _("Hands solved, of those tried, in the week from each Monday. A dash is a week with no play."),
    pupils,
  );
}

/** @param {ClassPage} page @param {PupilsReply} reply */
export function tricksGrid(page, { pupils }) {
  const untried = _("Not tried yet");
  return grid(
    page,
    TRICKS.map(trickName),
    ({ tricks }) =>
      tricks.map(({ unaided, tried }) => (tried ? cell(unaided, tried, unaided / 10) : gap(untried))),
    _("Solved on their own, of the last ten tries at each trick. A dash is a trick not yet tried."),
    pupils,
  );
}
