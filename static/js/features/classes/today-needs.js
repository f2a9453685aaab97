// Who needs me: a few children, each with a reason and one thing to do about it.
/** @import { Figures, Homework, Need, PackName, PupilView, TodayReply } from "../../net/protocol.js" */
/** @import { ClassPage } from "./class-page.js" */
import { closeDialog, showDialog } from "../../ui/dialog.js";
import { html, icon, nothing } from "../../ui/dom.js";
import { packName } from "../../ui/packs.js";
import { slipName } from "../../ui/slips.js";
import { _, duration, ngettext } from "../../ui/text.js";
import { handCards } from "./hand-cards.js";

/**
 * A new pack takes a child off the list, so the latest is kept on show, with a way back.
 * @type {WeakMap<ClassPage, { id: string, from: PackName | null, to: PackName }>}
 */
const moved = new WeakMap();
/** @type {WeakMap<ClassPage, string>} the pupil for whom work was last begun here */
const givenWork = new WeakMap();

/** @param {Figures} before @param {Figures} lately */
function decline(before, lately) {
  const [was, now] = [before, lately].map(({ unaided, tried }) => Math.round((100 * unaided) / tried));
  return was - now >= 10 || !before.middling_ms || !lately.middling_ms
    ? _("Solves {now}% on their own, down from {was}%", { was, now })
    : _("A typical hand takes {now}, up from {was}", {
        was: duration(before.middling_ms),
        now: duration(lately.middling_ms),
      });
}

/** What is the matter, and how we know. @param {Need} need @returns {string[]} */
function reasonFor({ reason, count: n, of, days, slip, before, lately }) {
  const solved = _("Solved {n} of the last {of} on their own", { n, of });
  switch (reason) {
    case "absent":
      return days === null
        ? [_("Has never played"), _("May not be signed in")]
        : [_("Not playing"), ngettext("Last played {n} day ago", "Last played {n} days ago", days)];
    case "gives_up":
      return [_("Gives up"), _("Gave up {n} of the last {of} hands", { n, of })];
    case "too_hard":
      return [_("Finds this pack too hard"), solved];
    case "ready":
      return [_("Ready for the next pack"), solved];
    case "guesses":
      return [_("Guesses"), _("Quick wrong answers on {n} of the last {of} hands", { n, of })];
    case "slip":
      return [slip ? slipName(slip) : "", _("On {n} of the last {of} hands", { n, of })];
    case "worse":
      return [_("Slipping back"), before && lately ? decline(before, lately) : ""];
  }
}

/** @param {ClassPage} page @param {Need} need @param {PupilView} pupil */
function showHands(page, need, pupil) {
  const [what, evidence] = reasonFor(need);
  const toHerPage = () => {
    closeDialog();
    page.showPupil(pupil.id);
  };
  showDialog(
    `${page.names.of(pupil)} · ${what}`,
    html`<div class="row spread">
        <p>${evidence}</p>
        <button type="button" @click=${toHerPage}>${icon("chart")}${_("All their play")}</button>
      </div>
      ${handCards(page, need.hands)}`,
  );
}

/** @param {ClassPage} page @param {Need} need @param {PupilView} pupil @param {Homework} [work] */
function action(page, { task, pack }, { id, pack: from }, work) {
  const who = `need-${id}`;
  /** @param {string} picture @param {string} label @param {() => void} act */
  const button = (picture, label, act) =>
    html`<button type="button" class="act" aria-describedby=${who} @click=${act}>
      ${icon(picture)}${label}
    </button>`;
  if (pack)
    return button("cards", _("Give {pack}", { pack: packName(pack) }), () => {
      moved.set(page, { id, from, to: pack });
      page.changeOrSay({ type: "edit_pupil", pupil: id, pack });
    });
  if (!task)
    return html`<a
      class="button act"
      aria-describedby=${who}
      target="_blank"
      href=${page.paper("cards", { pupil: id })}
      >${icon("print")}${_("Print the card")}</a
    >`;
  if (work && !work.is_finished) {
    const label = _("Work set: {done}/{total}", { done: work.done, total: work.total });
    return button("check", label, () => page.show("work", { work: `${work.id}` }));
  }
  const { hands, setup, in_writing: inWriting } = task;
  const set = () => {
    moved.delete(page);
    givenWork.set(page, id);
    page.setWork({ hands, setup, inWriting, pupils: [id], title: _("Another go"), stays: true });
  };
  return button("pencil", inWriting ? _("Set in writing") : _("Set these again"), set);
}

/** @param {ClassPage} page @param {Need} need @param {Homework} [work] */
function row(page, need, work) {
  const pupil = page.view.pupils.find(({ id }) => id === need.pupil);
  if (!pupil || (pupil.pack === need.pack && need.pack)) return nothing; // until the next reply
  const [what, evidence] = reasonFor(need);
  const open = () => (need.hands.length ? showHands(page, need, pupil) : page.showPupil(pupil.id));
  const finished =
    need.task && work?.is_finished
      ? html`<small
          >${_("Finished the work you set: {n} of {of} solved", { n: work.solved, of: work.total })}</small
        >`
      : nothing;
  return html`<li data-reason=${need.reason}>
    <button type="button" class="why" @click=${open}>
      ${page.names.face(pupil)}
      <span>
        <b id="need-${pupil.id}"><bdi translate="no">${page.names.of(pupil)}</bdi></b>
        <strong>${what}</strong>
        <small>${evidence}&nbsp;<span aria-hidden="true">›</span></small
        >${finished}
      </span>
    </button>
    ${action(page, need, pupil, work)}
  </li>`;
}

/** @param {ClassPage} page */
function lastMove(page) {
  const move = moved.get(page);
  const pupil = page.view.pupils.find(({ id, pack }) => id === move?.id && pack === move.to);
  if (!move || !pupil) return nothing;
  const { id, from, to } = move;
  const undo = from
    ? html`<button
        type="button"
        @click=${() => page.changeOrSay({ type: "edit_pupil", pupil: id, pack: from })}
      >
        ${icon("undo")}${_("Undo")}
      </button>`
    : nothing;
  return html`<span class="grow"
      >${_("{name} is now on {pack}.", { name: page.names.of(pupil), pack: packName(to) })}</span
    >${undo}`;
}

/** Her row may have given way to another's. @param {ClassPage} page @param {TodayReply["own_work"]} work */
function lastWork(page, work) {
  const pupil = page.view.pupils.find(({ id }) => id === givenWork.get(page));
  const isSet = pupil && work[pupil.id]?.is_finished === false && !moved.has(page);
  return isSet ? _("Work is set for {name}.", { name: page.names.of(pupil) }) : nothing;
}

/** @param {ClassPage} page @param {TodayReply} reply */
export function whoNeedsMe(page, { insight: { needs, more_needs: more, played }, own_work: work }) {
  const nobody = played
    ? _("Nobody stands out. A child is named only after many hands show the same thing.")
    : _("Nobody has played in the last two weeks.");
  const list = html`<ul>
    ${needs.map((need) => row(page, need, work[need.pupil]))}
  </ul>`;
  const others = ngettext("{n} more pupil is not shown.", "{n} more pupils are not shown.", more);
  return html`<section class="panel needs">
    <h3>${_("Who needs me")}</h3>
    ${needs.length ? list : html`<p class="soft">${nobody}</p>`}
    <div class="row moved" role="status">${lastMove(page)}${lastWork(page, work)}</div>
    ${more ? html`<p class="soft">${others}</p>` : nothing}
  </section>`;
}
