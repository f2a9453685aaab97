// The table of a class's pupils, with a row for the class. The address keeps its columns and its order.
/** @import { PupilRow, PupilsReply, PupilView } from "../../net/protocol.js" */
/** @import { ClassPage } from "./class-page.js" */
/** @import { Column } from "./pupil-columns.js" */
import { closest, html, icon, nothing } from "../../ui/dom.js";
import { inputOf, toggle } from "../../ui/fields.js";
import { packName } from "../../ui/packs.js";
import { _ } from "../../ui/text.js";
import { showAddPupils } from "./add-pupils.js";
import { columnsOf } from "./pupil-columns.js";
import { groupNames, hasTricks } from "./pupil-options.js";

/** @typedef {{ pupil: PupilView, row: PupilRow }} Line */

/** For a pupil who was added a moment ago. */
const NO_FIGURES = { figures: null, last_played: null, weeks: null, tricks: null };

/** @param {ClassPage} page @returns {Column} */
function groupColumn({ view }) {
  const names = groupNames();
  /** @type {Column["cell"]} */
  const cell = ([{ id }], isClass) => {
    const group = isClass ? null : view.pupils.find((each) => each.id === id)?.group;
    return group
      ? { shown: names[group], order: [Object.keys(names).indexOf(group)] }
      : { shown: "", order: null };
  };
  return { key: "group", heading: _("Group"), cell };
}

/**
 * An empty cell comes last either way.
 * @param {Line[]} lines @param {Column | undefined} column @param {boolean} isDown
 */
function sorted(lines, column, isDown) {
  if (!column) return isDown ? [...lines].reverse() : lines;
  const keyed = lines.map((line) => ({ line, order: column.cell([line.row]).order }));
  keyed.sort(({ order: one }, { order: other }) => {
    if (!one || !other) return Number(!one) - Number(!other);
    return (isDown ? -1 : 1) * (one.map((value, at) => value - other[at]).find(Boolean) ?? 0);
  });
  return keyed.map(({ line }) => line);
}

/** @param {ClassPage} page @param {PupilView} pupil */
function nameLink(page, pupil) {
  // Which pack says as much about a child as her group does.
  const pack = page.showsGroups ? packName(pupil.pack) : _("Own pack");
  const apart = html`<small class="own-pack">${icon("cards")}${pack}</small>`;
  /** @param {MouseEvent} event */
  const open = (event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    event.stopPropagation(); // or the router would load the class again
    page.showPupil(pupil.id);
  };
  return html`<a href="/classes?id=${page.id}&tab=pupils&pupil=${pupil.id}" @click=${open}>
    ${page.names.face(pupil)}
    <span>
      <bdi translate="no">${page.names.of(pupil)}</bdi>
      ${pupil.pack === page.view.pack ? nothing : apart}
    </span>
  </a>`;
}

/** @param {ClassPage} page @param {PupilsReply} reply @param {Column[]} columns */
function table(page, reply, columns) {
  const rows = new Map(reply.pupils.map((row) => [row.id, row]));
  const lines = page.names
    .inOrder(page.view.pupils)
    .map((pupil) => ({ pupil, row: rows.get(pupil.id) ?? { ...NO_FIGURES, id: pupil.id } }));
  const wanted = page.where.sort ?? "name";
  const column = columns.find(({ key }) => wanted === key || wanted === `-${key}`);
  const by = column?.key ?? "name";
  const isDown = wanted === `-${by}`;
  /** @param {{ key: string, heading: string }} each */
  const head = ({ key, heading }) => {
    const sort = () => {
      page.where = { ...page.where, sort: key === by && !isDown ? `-${key}` : key };
      page.draw();
    };
    return html`<th scope="col" aria-sort=${key !== by ? nothing : isDown ? "descending" : "ascending"}>
      <button type="button" @click=${sort}>${heading}</button>
    </th>`;
  };
  /** @param {PupilRow[]} some */
  const cells = (some, isClass = false) =>
    columns.map(({ cell }) => html`<td>${cell(some, isClass).shown}</td>`);
  /** @param {Line} line */
  const line = ({ pupil, row }) =>
    html`<tr @click=${(/** @type {Event} */ event) => closest(event, "a") || page.showPupil(pupil.id)}>
      <th scope="row">${nameLink(page, pupil)}</th>
      ${cells([row])}
    </tr>`;
  return html`<div class="pupil-table" ?data-wide=${columns.length > 6}>
    <table aria-label=${_("Pupils")}>
      <thead>
        <tr>
          ${[{ key: "name", heading: _("Name") }, ...columns].map(head)}
        </tr>
      </thead>
      <tbody class="whole-class">
        <tr>
          <th scope="row">${_("The class")}</th>
          ${cells(
            lines.map(({ row }) => row),
            true,
          )}
        </tr>
      </tbody>
      <tbody class="pupils">
        ${sorted(lines, column, isDown).map(line)}
      </tbody>
    </table>
  </div>`;
}

/** @param {ClassPage} page @param {PupilsReply} reply */
function chooser(page, { show, earlier, has_earlier: hasEarlier }) {
  /** @type {[PupilsReply["show"], string][]} */
  const options = [
    ["week", _("These 7 days")],
    ["month", _("These 28 days")],
    ["all", _("Since the start")],
    ["weeks", _("Week by week")],
  ];
  if (show === "tricks" || page.view.pupils.some(hasTricks)) options.push(["tricks", _("Trick by trick")]);
  const choose = (/** @type {Event} */ event) =>
    page.show("pupils", { show: inputOf(event).value, ...(page.where.sort && { sort: page.where.sort }) });
  /** @param {number} to @param {boolean} isThere @param {string} label @param {string} picture */
  const turn = (to, isThere, label, picture) =>
    html`<button
      type="button"
      class="round"
      aria-label=${label}
      aria-disabled=${!isThere}
      @click=${() => isThere && page.show("pupils", { ...page.where, earlier: `${to}` })}
    >
      ${icon(picture)}
    </button>`;
  const turns = [
    turn(earlier - 1, earlier > 0, _("Later weeks"), "previous"),
    turn(earlier + 1, hasEarlier, _("Earlier weeks"), "next"),
  ];
  const chosen = page.where.show ?? "month";
  const items = options.map(
    ([value, label]) => html`<option value=${value} .selected=${value === chosen}>${label}</option>`,
  );
  return html`<select aria-label=${_("What the table shows")} @change=${choose}>
      ${items}
    </select>
    ${show === "weeks" && (earlier || hasEarlier) ? turns : nothing}`;
}

/** @param {ClassPage} page @param {PupilsReply} reply */
export function pupilTable(page, reply) {
  const { columns, legend } = columnsOf(reply, page.view.today);
  const setGroups = (/** @type {boolean} */ on) => {
    page.showsGroups = on;
    page.draw();
  };
  return html`<div class="row pupil-tools">
      <div class="grow">
        <a class="button" target="_blank" href=${page.paper("cards")}
          >${icon("print")}${_("Sign-in cards")}</a
        >
        <button type="button" ?hidden=${page.isAway} @click=${() => showAddPupils(page)}>
          ${icon("plus")}${_("Add pupils")}
        </button>
        <a class="button" target="_blank" href=${page.paper("parents")}>
          ${icon("chart")}${_("Pages for parents")}
        </a>
        <a class="button" download href="/classes/${page.id}.xlsx">
          ${icon("download")}${_("Download spreadsheet")}
        </a>
      </div>
      ${chooser(page, reply)}
    </div>
    ${table(page, reply, page.showsGroups ? [groupColumn(page), ...columns] : columns)}
    <div class="row table-foot">
      <p class="soft grow">${legend}</p>
      ${toggle(_("Show groups (not on a projector)"), page.showsGroups, setGroups)}
    </div>`;
}
