// How a pasted list was read: its columns, as a spreadsheet's import shows them.
/** @import { PreviewLine, WayCount } from "../../net/protocol.js" */
/** @import { ListDesk } from "./list-desk.js" */
import { html, nothing } from "../../ui/dom.js";
import { levelMark } from "../../ui/setup-text.js";
import { _, ngettext } from "../../ui/text.js";
import { isSameChoice } from "./list-desk.js";

/** @param {PreviewLine} line @param {WayCount | undefined} count */
function verdict({ cards, problem, why }, count) {
  if (!cards) return html`<span class=${problem === "heading" ? "soft" : "problem"}>${why}</span>`;
  const ways = count?.ways
    ? html`${levelMark(count.level)} <span>${ngettext("{n} way", "{n} ways", count.ways)}</span>`
    : html`<span class="problem">${_("No solution")}</span>`;
  return html`${count ? ways : "…"}<span class="unseen">${why}</span>`;
}

/** @param {ListDesk} desk */
export function listGrid({ lines, counts }) {
  if (!lines.length) return nothing;
  const columns = [...Array(Math.max(1, ...lines.map(({ fields }) => fields.length))).keys()];
  /** @param {PreviewLine} line */
  const cells = ({ fields, used, text }) =>
    fields.length
      ? columns.map(
          (at) => html`<td class="cell ${used.includes(at) ? "used" : ""}" translate="no">${fields[at]}</td>`,
        )
      : html`<td class="cell" colspan=${columns.length}>${text}</td>`;
  /** @param {PreviewLine} line */
  const row = (line) =>
    html`<tr>
      <th>${line.number}</th>
      ${cells(line)}
      <td class="verdict">${verdict(line, counts.get(`${line.cards}`))}</td>
    </tr>`;
  return html`<div class="list-grid" tabindex="0" role="group" aria-label=${_("Preview")}>
    <table>
      <thead>
        <tr>
          <th>${_("Line")}</th>
          ${columns.map((at) => html`<th class="cell">${at + 1}</th>`)}
          <th>${_("Result")}</th>
        </tr>
      </thead>
      <tbody>
        ${lines.map(row)}
      </tbody>
    </table>
  </div>`;
}

/** The readings to pick from. The chosen one lets go when it is pressed again. @param {ListDesk} desk */
export function readings(desk) {
  if (!desk.offered.length) return nothing;
  const buttons = desk.offered.map((each) => {
    const isChosen = desk.choice !== null && isSameChoice(each, desk.choice);
    const choose = () => desk.read(desk.text, isChosen ? null : each);
    return html`<button type="button" aria-pressed=${isChosen} @click=${choose}>${each.label}</button>`;
  });
  return html`<fieldset>
    <legend>${_("Choose how to read this list.")}</legend>
    <div class="choices">${buttons}</div>
  </fieldset>`;
}

/** What was read and what was not, in a line. @param {ListDesk} desk */
export function tally({ lines, hands, uncounted }) {
  const unread = lines.filter(({ problem }) => problem && problem !== "heading").length;
  const hasSpareCells = lines.some(({ cards, why }) => cards && why);
  const counting = _("Solving {n} of {total}…", {
    n: hands.length - uncounted.length + 1,
    total: hands.length,
  });
  return html`<span role="status">
      <b>${ngettext("{n} hand", "{n} hands", hands.length)}</b>
      <span class="problem"
        >${unread ? ngettext("{n} line left out.", "{n} lines left out.", unread) : ""}</span
      >
      <span class="soft">${hasSpareCells ? _("The pale cells are left out.") : ""}</span>
    </span>
    <span class="soft">${uncounted.length ? counting : ""}</span>`;
}
