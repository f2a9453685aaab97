// How a register was read: its grid with the names' columns in gold, or for a typed list only the names.
/** @import { RegisterDraft } from "../../core/register.js" */
/** @import { ListedChild, RegisterPreview } from "../../net/protocol.js" */
import { isPlain, ordersFor } from "../../core/register.js";
import { huddle } from "../../parts/stage/pictures.js";
import { html, nothing } from "../../ui/dom.js";
import { _ } from "../../ui/text.js";
import { listedName } from "./listed-name.js";

/** @typedef {(change: (draft: RegisterDraft) => unknown) => void} Change */
/** @typedef {(child: ListedChild) => unknown} DrawName */

/** @param {RegisterPreview} preview @param {DrawName} drawName */
function nameList({ rows, children }, drawName) {
  /** @param {ListedChild} child */
  const item = (child) => {
    const [written] = rows[child.row];
    return html`<li class=${child.other_names.length ? "wide" : ""}>
      <bdi class="written" translate="no">${written === child.name ? "" : written}</bdi>${drawName(child)}
    </li>`;
  };
  return html`<ul class="register-names">
    ${children.map(item)}
  </ul>`;
}

/**
 * @param {RegisterPreview} preview @param {RegisterDraft} draft
 * @param {Change} change @param {DrawName} drawName
 */
function grid(preview, draft, change, drawName) {
  const { rows, heading, columns, children } = preview;
  const width = Math.max(...rows.map((cells) => cells.map(Boolean).lastIndexOf(true) + 1));
  const places = [...Array(width).keys()];
  const gold = (/** @type {number} */ at) => (columns.includes(at) ? "gold" : nothing);
  /** @param {number} at */
  const head = (at) =>
    html`<th scope="col" class=${gold(at)}>
      <button
        type="button"
        aria-pressed=${columns.includes(at)}
        @click=${() => change(() => draft.tapColumn(at, preview))}
      >
        <bdi translate="no">${rows[heading ?? -1]?.[at] || _("Column {n}", { n: at + 1 })}</bdi>
      </button>
    </th>`;
  /** @param {string[]} cells @param {number} row */
  const line = (cells, row) => {
    // Once she overrules the headings, they may be a child's row after all.
    if (row === heading && !draft.columns) return nothing;
    const own = children.filter((child) => child.row === row);
    const names = own.filter(({ name }) => name).map(drawName);
    return html`<tr class=${own.every(({ status }) => status !== "new") ? "unused" : nothing}>
      ${places.map((at) => html`<td class=${gold(at)} translate="no">${cells[at]}</td>`)}
      ${columns.length ? html`<td class="saved">${names}</td>` : nothing}
    </tr>`;
  };
  return html`<table class="register-grid">
    <thead>
      <tr>
        ${places.map(head)}
        ${columns.length ? html`<th scope="col" class="saved">${_("Saved as")}</th>` : nothing}
      </tr>
    </thead>
    <tbody>
      ${rows.map(line)}
    </tbody>
  </table>`;
}

/** @param {RegisterPreview} preview @param {Change} change */
function orderButtons(preview, change) {
  const labels = {
    first_last: _("First name first"),
    last_first: _("Surname first"),
    side_by_side: _("Each cell a pupil"),
  };
  const buttons = ordersFor(preview).map(
    (order) =>
      html`<button
        type="button"
        aria-pressed=${order === preview.order}
        @click=${() => change((draft) => draft.chooseOrder(order, preview))}
      >
        ${labels[order]}
      </button>`,
  );
  return buttons.length ? html`<div class="choices orders">${buttons}</div>` : nothing;
}

/** @param {RegisterPreview | null} preview @param {RegisterDraft} draft @param {Change} change */
export function registerPreview(preview, draft, change) {
  if (!preview)
    return html`<div class="register-preview vacant">
      ${huddle(["otter", "panda", "owl"])}
      <p class="soft">${_("The names will show here. Nothing else in a register is kept.")}</p>
    </div>`;
  const edits = draft.editsIn(preview);
  /** @type {DrawName} */
  const drawName = (child) =>
    listedName(child, edits[child.id].typed, (edit) => change(() => draft.edit(preview, child.id, edit)));
  const advice = isPlain(preview)
    ? _("Tap a name to change it.")
    : ([
        _("Tap the heading of the column with the names. If surnames have their own, tap that next."),
        _("Names come from the gold column. Tap it to let it go, or tap the surnames' column too."),
      ][preview.columns.length] ?? _("Names come from the gold columns. Tap a heading to choose another."));
  return html`<div class="register-preview">
    <p class=${preview.columns.length ? "soft" : "asking"}>${advice}</p>
    <div class="register-sheet" role="group" tabindex="0" aria-label=${_("Preview")}>
      ${isPlain(preview) ? nameList(preview, drawName) : grid(preview, draft, change, drawName)}
    </div>
    ${orderButtons(preview, change)}
  </div>`;
}

/** Scroll the grid sideways to its gold columns. */
export function showChosenColumns() {
  const sheet = document.querySelector(".register-sheet");
  const gold = /** @type {HTMLElement[]} */ ([...(sheet?.querySelectorAll("th.gold") ?? [])]);
  const [first, last] = [gold[0], gold.at(-1)];
  if (!sheet) return;
  if (!last) return void (sheet.scrollLeft = 0);
  const room = sheet.clientWidth - (sheet.querySelector("th.saved")?.clientWidth ?? 0);
  sheet.scrollLeft = Math.min(first.offsetLeft, last.offsetLeft + last.offsetWidth - room + 8);
}

/** Go to the first name that must change, or else to the headings, if she has yet to tap one. */
export function showObstacle() {
  const selector = '.name-card [aria-invalid="true"], .asking + .register-sheet button';
  /** @type {HTMLElement | null} */ (document.querySelector(selector))?.focus();
}
