// Are we improving: two lines over the same weeks. Each scale starts at nought, so a wobble looks like one.
/** @import { ClassWeek, Insight } from "../../net/protocol.js" */
import { showDialog } from "../../ui/dialog.js";
import { html, icon, nothing, svg } from "../../ui/dom.js";
import { _, dayName, duration } from "../../ui/text.js";

/** @param {number} n */
const percent = (n) => (n / 100).toLocaleString(document.documentElement.lang, { style: "percent" });

/**
 * A week with too little play has no dot, and the line over it is dashed.
 * @param {string} name @param {(number | null)[]} values @param {(value: number) => string} said
 * @param {number} [top]
 */
function line(name, values, said, top = 1.15 * Math.max(...values.map(Number))) {
  const points = values.flatMap((value, at) =>
    value === null
      ? []
      : [{ at, value, x: `${(100 * at) / (values.length - 1)}%`, y: `${100 - (100 * value) / top}%` }],
  );
  if (points.length < 2) return nothing;
  const [first, last] = [points[0], points[points.length - 1]].map(({ value }) => said(value));
  const marks = points.map(({ at, x, y }, place) => {
    const from = points[Math.max(0, place - 1)];
    return svg`<line x1=${from.x} y1=${from.y} x2=${x} y2=${y} class=${at - from.at > 1 ? "gap" : ""} />
      <circle cx=${x} cy=${y} r="3.5" />`;
  });
  return html`<p><small>${name}</small><b>${first} → ${last}</b></p>
    <svg role="img" aria-label=${`${name}: ${points.map(({ value }) => said(value)).join("; ")}`}>
      ${marks}
    </svg>`;
}

/** The plain counts beside the chart's estimates. @param {ClassWeek[]} weeks */
function showFigures(weeks) {
  const headings = [
    _("Week"),
    _("Pupils"),
    _("On their own"),
    _("Allowing for difficulty"),
    _("Time for a typical hand"),
  ];
  /** @param {ClassWeek} week */
  const row = ({ monday, pupils, tried, unaided, share, middling_ms: ms }) =>
    html`<tr>
      <th scope="row">${dayName(monday)}</th>
      <td>${pupils}</td>
      <td>${tried ? `${unaided}/${tried}` : "–"}</td>
      <td>${share === null ? "–" : percent(share)}</td>
      <td>${ms === null ? "–" : duration(ms)}</td>
    </tr>`;
  const about = _(
    "Auto deals harder hands to a child who improves. So the chart compares each pupil with their own earlier play, and estimates how the class would do on hands as hard as the first week's. A dash is too little play to tell.",
  );
  showDialog(
    _("Are we improving"),
    html`<p class="soft">${about}</p>
      <div class="trend-figures" role="group" tabindex="0" aria-label=${_("The figures")}>
        <table>
          <thead>
            <tr>
              ${headings.map((each) => html`<th scope="col">${each}</th>`)}
            </tr>
          </thead>
          <tbody>
            ${weeks.map(row).reverse()}
          </tbody>
        </table>
      </div>`,
  );
}

/** @param {Insight} insight */
export function areWeImproving({ weeks, direction }) {
  const verdict = {
    rising: _("Yes, getting quicker"),
    flat: _("No clear change"),
    falling: _("No, slipping back"),
    too_early: _("Too early to tell"),
  }[direction];
  const told = weeks.flatMap(({ share }, at) => (share === null ? [] : [at]));
  const shown = weeks.slice(told[0], told[told.length - 1] + 1);
  const chart = () =>
    html`<div class="lines">
      ${line(
        _("On their own"),
        shown.map(({ share }) => share),
        percent,
        100,
      )}
      ${line(
        _("Time for a typical hand"),
        shown.map(({ middling_ms: ms }) => ms),
        duration,
      )}
      <small>${_("Allowing for difficulty")}</small>
      <small class="row spread"
        ><span>${dayName(shown[0].monday)}</span
        ><span>${dayName(shown[shown.length - 1].monday)}</span></small
      >
    </div>`;
  return html`<section class="panel trend">
    <div class="row">
      <h3>${_("Are we improving")}</h3>
      <strong class="grow" data-direction=${direction}>${verdict}</strong>
      <button type="button" class="round" aria-label=${_("The figures")} @click=${() => showFigures(weeks)}>
        ${icon("list")}
      </button>
    </div>
    ${told.length > 1 ? chart() : nothing}
  </section>`;
}
