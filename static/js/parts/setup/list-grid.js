// How a pasted list was read: each line beside the cards that were taken from it.
/** @import { PreviewLine, WayCount } from "../../net/protocol.js" */
/** @import { ListDesk } from "./list-desk.js" */
import { html, icon, nothing } from "../../ui/dom.js";
import { smallHand } from "../../ui/mini-cards.js";
import { levelMark } from "../../ui/setup-text.js";
import { _, ngettext } from "../../ui/text.js";
import { isSameChoice, linkOf } from "./list-desk.js";

/** @param {PreviewLine} line @param {WayCount | undefined} count */
function verdict({ cards, target, problem, why }, count) {
  if (!cards) return html`<span class=${problem === "heading" ? "soft" : "problem"}>${why}</span>`;
  const ways = count?.ways
    ? html`${levelMark(count.level)} <span>${ngettext("{n} way", "{n} ways", count.ways)}</span>`
    : html`<span class="problem">${_("No solution")}</span>`;
  return html`${smallHand(cards)}${target && html`<b>= ${target}</b>`}${count ? ways : "…"}`;
}

/** @param {ListDesk} desk */
export function listGrid({ lines, counts }) {
  if (!lines.length) return nothing;
  /** @param {PreviewLine} line */
  const row = (line) =>
    html`<tr>
      <th scope="row">${line.number}</th>
      <td class="line">
        <bdi translate="no">${line.text}</bdi
        >${line.cards && line.why ? html`<small>${line.why}</small>` : nothing}
      </td>
      <td><div class="verdict">${verdict(line, counts.get(linkOf(line)))}</div></td>
    </tr>`;
  return html`<div class="list-grid" tabindex="0" role="group" aria-label=${_("Preview")}>
    <table>
      <thead>
        <tr>
          <th colspan="2">${_("Line")}</th>
          <th>${_("Hand")}</th>
        </tr>
      </thead>
      <tbody>
        ${lines.map(row)}
      </tbody>
    </table>
  </div>`;
}

/** The readings to pick from. Undo, or a second press, lets go of the chosen one. @param {ListDesk} desk */
export function readings(desk) {
  if (!desk.offered.length) return nothing;
  const buttons = desk.offered.map((each) => {
    const isChosen = desk.choice !== null && isSameChoice(each, desk.choice);
    const choose = () => desk.read(desk.text, isChosen ? null : each);
    return html`<button type="button" aria-pressed=${isChosen} @click=${choose}>${each.label}</button>`;
  });
  const { choice, offered } = desk;
  const undo = html`<button type="button" @click=${() => desk.read(desk.text, null)}>
    ${icon("undo")}${_("Undo")}
  </button>`;
  const canUndo = choice && offered.some((each) => isSameChoice(each, choice));
  return html`<fieldset>
    <legend>${_("Choose how to read this list.")}</legend>
    <div class="choices">${buttons}${canUndo ? undo : nothing}</div>
  </fieldset>`;
}

/** What was read and what was not, in a line. @param {ListDesk} desk */
export function tally({ lines, hands, uncounted }) {
  const unread = lines.filter(({ problem }) => problem && problem !== "heading").length;
  const counting = _("Solving {n} of {total}…", {
    n: hands.length - uncounted.length + 1,
    total: hands.length,
  });
  return html`<span role="status">
      <b>${ngettext("{n} hand", "{n} hands", hands.length)}</b>
      <span class="problem"
        >${unread ? ngettext("{n} line left out.", "{n} lines left out.", unread) : ""}</span
      >
    </span>
    <span class="soft">${uncounted.length ? counting : ""}</span>`;
}
