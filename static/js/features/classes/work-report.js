// One piece of work: who is where, what was hard, and what can be done with it.
/** @import { Assigned, AssignmentReport, HardHand, PupilsWork } from "../../net/protocol.js" */
/** @import { ClassPage } from "./class-page.js" */
import { address, STANDARD } from "../../core/setup.js";
import { dueWords } from "../../parts/homework.js";
import { confirmThen } from "../../ui/confirm.js";
import { showDialog } from "../../ui/dialog.js";
import { html, icon, nothing } from "../../ui/dom.js";
import { smallHand } from "../../ui/mini-cards.js";
import { _, dayName, ngettext, pretty } from "../../ui/text.js";

/** @param {Assigned} work */
export const aboutWork = ({ set_on: setOn, due, in_writing: inWriting, is_closed: isClosed }) =>
  [
    dayName(setOn),
    ...dueWords({ due, is_late: false }),
    inWriting && _("Written answers"),
    isClosed && _("Closed"),
  ]
    .filter(Boolean)
    .join(" · ");

/** @param {ClassPage} page @param {number[]} assignments @param {boolean} closed */
export const setClosed = (page, assignments, closed) =>
  page.changeOrSay({ type: "close_work", assignments, closed });

/** Back to the page of the list that it was opened from. @param {ClassPage} page */
const showList = (page) => page.show("work", page.where.older ? { older: page.where.older } : {});

/** @param {ClassPage} page @param {Assigned} work */
export function deleteButton(page, { id, title }) {
  const remove = async () => {
    await page.changeOrSay({ type: "delete_assignment", assignment: id });
    showList(page);
  };
  const warning = _("Pupils no longer see it. The hands that they played stay in their record.");
  const ask = () => confirmThen(_("Delete this work"), warning, remove, { title });
  return html`<button type="button" @click=${ask}>${icon("bin")}${_("Delete this work")}</button>`;
}

/** @param {PupilsWork} share @param {number} total */
function detail({ status, snag, done, solved, wrong, hints, is_late: isLate }, total) {
  const onThisHand = [
    _("Hand {n} of {total}", { n: Math.min(done + 1, total), total }),
    wrong && ngettext("{n} wrong answer", "{n} wrong answers", wrong),
    hints && ngettext("{n} hint", "{n} hints", hints),
  ];
  const ofAll = _("{n} of {total} solved", { n: solved, total });
  const words = {
    this_hand: done < total ? onThisHand : [ofAll, ...onThisHand.slice(1)],
    too_few: [ofAll],
    latest_hands: [`${done}/${total}`, _("Missed hands or needed hints")],
    finished: [_("{n} solved", { n: solved })],
    working: [`${done}/${total}`],
    stuck: [],
    not_begun: [],
  }[snag ?? status];
  return [...words, isLate && _("Late")].filter(Boolean).join(" · ");
}

/** @param {ClassPage} page @param {AssignmentReport} report */
function whoIsWhere(page, { shares, work }) {
  const { names } = page;
  const byPupil = new Map(shares.map((share) => [share.pupil, share]));
  /** @type {[PupilsWork["status"], string][]} */
  const groups = [
    ["stuck", _("Stuck")],
    ["not_begun", _("Not begun")],
    ["working", _("Working")],
    ["finished", _("Finished")],
  ];
  return groups.map(([status, label]) => {
    const items = names.inOrder(page.view.pupils).flatMap((pupil) => {
      const share = byPupil.get(pupil.id);
      if (share?.status !== status) return [];
      return html`<li>
        <button type="button" @click=${() => page.showPupil(pupil.id)}>
          ${names.face(pupil)}
          <span><bdi translate="no">${names.of(pupil)}</bdi><small>${detail(share, work.total)}</small></span>
        </button>
      </li>`;
    });
    return html`<section data-status-of=${status}>
      <h4>${label} · ${items.length}</h4>
      <ul>
        ${items}
      </ul>
    </section>`;
  });
}

/** @param {AssignmentReport} report */
function hardHands({ hands, mistakes, rules, pack }) {
  if (!hands.length) return nothing;
  const setup = { rules, dealing: { ...STANDARD.dealing, pack } };
  const hasTargets = [...hands, ...mistakes].some(({ target }) => target !== rules.target);
  /** @param {HardHand} hand */
  const linkTo = ({ cards, target }) => (hasTargets ? `${cards}=${target}` : `${cards}`);
  /** @param {HardHand} hand */
  const row = ({ cards, target, mistake, pupils }) =>
    html`<li>
      ${smallHand(cards)}${hasTargets ? html`<span>${_("Make {target}", { target })}</span>` : nothing}<b
        class="grow"
        translate="no"
        >${pretty(mistake ?? "")}</b
      >${ngettext("{n} pupil", "{n} pupils", pupils)}
    </li>`;
  /** @param {string} title @param {HardHand[]} list */
  const part = (title, list) => {
    const linked = [...new Set(list.map(linkTo))].join("_");
    return html`<section class="stack">
      <h4>${title}</h4>
      <ul class="rows">
        ${list.map(row)}
      </ul>
      <a class="button" href=${address("/projector", setup, { hands: linked })}>
        ${icon("screen")}${_("Put these on the projector")}
      </a>
    </section>`;
  };
  return html`<div class="columns">
    ${part(_("The hardest hands"), hands)}${mistakes.length ? part(_("Wrong answers"), mistakes) : nothing}
  </div>`;
}

/**
 * A link, unless there is something to know first.
 * @param {ClassPage} page @param {AssignmentReport} report
 */
function printButton(page, { work, versions }) {
  const href = `/classes/${page.id}/work/${work.id}`;
  const label = [icon("print"), _("Print this work")];
  if (work.kind === "hands" && !versions.length) return html`<a class="button" href=${href}>${label}</a>`;
  /** @type {Partial<Record<typeof work.kind, string>>} */
  const abouts = {
    hands: _(
      "Each group has its own version, with the hands that it gets on screen. No sheet names a group.",
    ),
    lesson: _("A lesson deals as the pupil goes, so the worksheet has other hands on the same idea."),
  };
  const about =
    abouts[work.kind] ??
    _("This older work deals each pupil her own hands, so the worksheet has others like them.");
  /** @param {string[]} ids @param {number} at */
  const version = (ids, at) => {
    const pupils = page.names.inOrder(page.view.pupils).filter(({ id }) => ids.includes(id));
    const names = pupils.map((pupil, place) => html`${place ? ", " : ""}<bdi>${page.names.of(pupil)}</bdi>`);
    return html`<li>
      <span class="grow">
        <b
          >${_("Version {number}", { number: at + 1 })} ·
          ${ngettext("{n} pupil", "{n} pupils", ids.length)}</b
        >
        <small translate="no">${names}</small>
      </span>
    </li>`;
  };
  const explain = () =>
    showDialog(
      _("Print this work"),
      html`<p>${about}</p>
        <ul class="rows">
          ${versions.map(version)}
        </ul>
        <a class="button primary large" href=${href} target="_blank"
          >${icon("print")}${_("Open the worksheet")}</a
        >`,
    );
  return html`<button type="button" @click=${explain}>${label}</button>`;
}

/** @param {ClassPage} page @param {AssignmentReport} report */
export function workReport(page, report) {
  const { work } = report;
  const flip = () => setClosed(page, [work.id], !work.is_closed);
  return html`<div class="stack work-report">
    <div class="row">
      <button type="button" class="round" aria-label=${_("All work")} @click=${() => showList(page)}>
        ${icon("previous")}
      </button>
      <div class="grow">
        <h3><bdi>${work.title}</bdi></h3>
        <p class="soft">${aboutWork(work)}</p>
      </div>
      <div class="row">
        ${printButton(page, report)}
        <button type="button" ?hidden=${page.isAway} @click=${flip}>
          ${work.is_closed ? [icon("undo"), _("Open it again")] : [icon("folder"), _("Close this work")]}
        </button>
      </div>
    </div>
    <div class="who-is-where">${whoIsWhere(page, report)}</div>
    ${hardHands(report)}
    <div class="row">${deleteButton(page, work)}</div>
  </div>`;
}
