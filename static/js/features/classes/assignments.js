// The Work tab: set work and games in one list, with the older ones folded away.
/** @import { Assigned, Entry, WorkList, WorkReply } from "../../net/protocol.js" */
/** @import { ClassPage, Tab } from "./class-page.js" */
import { gameRow } from "../../parts/room/past-games.js";
import { html, icon, nothing } from "../../ui/dom.js";
import { loading } from "../../ui/page.js";
import { _, ngettext } from "../../ui/text.js";
import { noPupils } from "./add-pupils.js";
import { aboutWork, deleteButton, setClosed, workReport } from "./work-report.js";

/**
 * The work that was last closed all at once, so that it can be undone.
 * @type {WeakMap<ClassPage, number[]>}
 */
const justClosed = new WeakMap();

/** A number from the address. @param {string | undefined} text */
const numberIn = (text) => (/^\d{1,15}$/.test(text ?? "") ? Number(text) : null);

/** @param {ClassPage} page @param {Assigned} work */
function workRow(page, work) {
  const { id, title, kind, pupils, finished, working, stuck, is_closed: isClosed } = work;
  const isReadable = kind !== "unreadable";
  const heading = html`<span class="emblem-of" aria-hidden="true"
      >${icon(isClosed ? "folder" : "pencil")}</span
    >
    <span class="grow"
      ><b><bdi>${title}</bdi></b
      ><small
        >${isReadable ? aboutWork(work) : _("This work cannot be read, so pupils cannot do it.")}</small
      ></span
    >`;
  if (!isReadable) return html`<li>${heading}${deleteButton(page, work)}</li>`;
  const parts = Object.entries({ finished, working, stuck }).map(
    ([status, count]) => html`<i class=${status} .style=${`--share: ${count / (pupils || 1)}`}></i>`,
  );
  const open = () => {
    history.pushState(null, "", location.href); // so that Back leaves the report
    page.show("work", { ...page.where, work: `${id}` });
  };
  return html`<li>
    ${heading}
    <span class="row">
      ${stuck && !isClosed ? html`<b class="stuck-count">${_("{n} stuck", { n: stuck })}</b>` : nothing}
      <button type="button" class="how-far" @click=${open}>
        <span>
          ${pupils ? _("{n} of {total} finished", { n: finished, total: pupils }) : _("No pupils yet")}
          <span class="meter">${parts}</span>
        </span>
        ${icon("next")}
      </button>
    </span>
  </li>`;
}

/** @param {ClassPage} page @param {Entry[]} entries */
function rows(page, entries) {
  const handlers = {
    remove: (/** @type {string} */ game) => page.changeOrSay({ type: "delete_game", game }),
    refresh: () => page.refresh(),
  };
  const emblem = html`<span class="emblem-of" aria-hidden="true">${icon("people")}</span>`;
  return html`<ul class="rows work-list">
    ${entries.map(({ work, game }) => (work ? workRow(page, work) : game && gameRow(game, handlers, emblem)))}
  </ul>`;
}

/**
 * One button, which keeps its place and the focus as it turns into Undo.
 * @param {ClassPage} page @param {number[]} overdue
 */
function lateWork(page, overdue) {
  const closed = overdue.length ? [] : (justClosed.get(page) ?? []);
  if (page.isAway || (!overdue.length && !closed.length)) return nothing;
  const words = closed.length
    ? ngettext("{n} piece of work is closed.", "{n} pieces of work are closed.", closed.length)
    : ngettext(
        "{n} piece of work is past its due day, and pupils still see it.",
        "{n} pieces of work are past their due day, and pupils still see them.",
        overdue.length,
      );
  /** @param {MouseEvent} event */
  const flip = (event) => {
    if (event.detail > 1) return; // a double click would undo itself
    if (overdue.length) justClosed.set(page, overdue);
    setClosed(page, [...overdue, ...closed], !closed.length);
  };
  return html`<div class="row late-work">
    <p class="grow" role="status">${words}</p>
    <button type="button" @click=${flip}>
      ${closed.length ? [icon("undo"), _("Undo")] : [icon("folder"), _("Close late work")]}
    </button>
  </div>`;
}

/** @param {ClassPage} page @param {WorkList} list */
function older(page, { older: entries, page: at, pages, older_count: count }) {
  if (!count) return nothing;
  const isOpen = numberIn(page.where.older) !== null;
  const turnTo = (/** @type {number | null} */ to) =>
    page.show("work", to === null ? {} : { older: `${to}` });
  /** @param {number} to @param {string} picture @param {string} label */
  const turn = (to, picture, label) => {
    const isThere = to >= 0 && to < pages;
    return html`<button
      type="button"
      aria-label=${label}
      aria-disabled=${!isThere}
      @click=${() => isThere && turnTo(to)}
    >
      ${icon(picture)}
    </button>`;
  };
  const pager =
    isOpen && at !== null && pages > 1
      ? html`<span class="row">
          ${turn(at - 1, "previous", _("Newer"))}<span>${at + 1} / ${pages}</span
          >${turn(at + 1, "next", _("Older"))}
        </span>`
      : nothing;
  return html`<div class="row spread older-work">
      <button type="button" aria-expanded=${isOpen} @click=${() => turnTo(isOpen ? null : 0)}>
        ${icon("next")}${_("Older and closed")} · ${count}
      </button>
      ${pager}
    </div>
    ${!isOpen ? nothing : at === null ? loading() : rows(page, entries)}`;
}

/** @type {Tab<WorkReply>} */
export const workTab = {
  question: ({ where }) => ({
    type: "class_work",
    assignment: numberIn(where.work),
    page: numberIn(where.older),
  }),
  draw(page, { list, report }) {
    if (report && report.work.id === numberIn(page.where.work)) return workReport(page, report);
    if (!list) return loading();
    if (list.current.length || list.older_count)
      return [
        lateWork(page, list.overdue),
        list.current.length ? rows(page, list.current) : nothing,
        older(page, list),
      ];
    if (!page.view.pupils.length) return noPupils(page);
    return html`<p class="soft">${_("No work has been set yet.")} ${_("No games yet.")}</p>`;
  },
};
