// The work that has been set, and how it is going.
/** @import { Assigned, AssignmentReport, HardHand, PupilsWork, Task, WorkReply } from "../../net/protocol.js" */
/** @import { ClassPage, Tab } from "./class-page.js" */
import { address, STANDARD } from "../../core/setup.js";
import { dueWords } from "../../parts/homework.js";
import { gameRows } from "../../parts/room/past-games.js";
import { animal } from "../../ui/animal.js";
import { confirmThen } from "../../ui/confirm.js";
import { html, icon, nothing } from "../../ui/dom.js";
import { smallHand } from "../../ui/mini-cards.js";
import { _, dayName, ngettext, pretty } from "../../ui/text.js";
import { noPupils } from "./add-pupils.js";

/** @param {ClassPage} page @param {AssignmentReport} report @param {number} total */
function whoIsWhere(page, { shares }, total) {
  const byPupil = new Map(shares.map((share) => [share.pupil, share]));
  /** @type {[PupilsWork["status"], string][]} */
  const columns = [
    ["stuck", _("Stuck")],
    ["not_begun", _("Not begun")],
    ["working", _("Working")],
    ["finished", _("Finished")],
  ];
  /** @param {PupilsWork} share */
  const detail = ({ status, done, solved, is_late: isLate }) => {
    const count = status === "finished" ? _("{n} solved", { n: solved }) : done ? `${done}/${total}` : "";
    return [count, isLate ? _("Late") : ""].filter(Boolean).join(" · ");
  };
  return columns.map(([status, label]) => {
    const items = page.view.pupils.flatMap(({ id, name, face }) => {
      const share = byPupil.get(id);
      return share?.status === status
        ? [html`<li>${animal(face)}<bdi translate="no">${name}</bdi><small>${detail(share)}</small></li>`]
        : [];
    });
    return html`<section data-status-of=${status}>
      <h3>${label} · ${items.length}</h3>
      <ul>
        ${items}
      </ul>
    </section>`;
  });
}

/** @param {AssignmentReport} report @param {Task} task */
function hardHands({ hands, mistakes, rules }, task) {
  if (!hands.length) return nothing;
  const setup = { rules, dealing: { ...STANDARD.dealing, pack: task.setup.dealing.pack } };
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
      <h3>${title}</h3>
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

/** @param {ClassPage} page @param {Assigned} assigned @param {AssignmentReport | null} latest */
function row(page, { id, title, set_on: setOn, due, task, total, finished, pupils }, latest) {
  const isOpen = page.where.work === `${id}`;
  const report = isOpen && latest?.id === id ? latest : null;
  const flip = () => page.show("work", isOpen ? {} : { work: `${id}` });
  const remove = () =>
    confirmThen(
      _("Delete this work"),
      _("Pupils no longer see it. The hands that they played stay in their record."),
      () => page.changeOrSay({ type: "delete_assignment", assignment: id }),
    );
  const dates = [dayName(setOn), ...dueWords({ due, is_late: false })];
  if (task?.in_writing) dates.push(_("Written answers"));
  const heading = html`<span class="grow"
    ><b><bdi>${title}</bdi></b
    ><small>${task ? dates.join(" · ") : _("This work cannot be read, so pupils cannot do it.")}</small></span
  >`;
  const bin = html`<button type="button" @click=${remove}>${icon("bin")}${_("Delete this work")}</button>`;
  if (!task) return html`<li>${heading}${bin}</li>`;
  const progress = pupils ? _("{n} of {total} finished", { n: finished, total: pupils }) : _("No pupils yet");
  const body =
    report &&
    html`<div class="stack report">
      <div class="who-is-where">${whoIsWhere(page, report, total)}</div>
      ${hardHands(report, task)}
      <div class="row">${bin}</div>
    </div>`;
  return html`<li>
    ${heading}
    <button type="button" aria-expanded=${isOpen} @click=${flip}>
      ${progress}${icon(isOpen ? "close" : "list")}
    </button>
    ${body ?? nothing}
  </li>`;
}

/** @type {Tab<WorkReply>} */
export const workTab = {
  question: ({ where }) => ({ type: "class_work", assignment: Number(where.work) || null }),
  draw(page, { assignments, games, report }) {
    if (!assignments.length && !games.length && !page.view.pupils.length) return noPupils(page);
    const remove = (/** @type {string} */ game) => page.changeOrSay({ type: "delete_game", game });
    const work = html`<ul class="rows">
      ${assignments.map((each) => row(page, each, report))}
    </ul>`;
    return html`${assignments.length ? work : html`<p class="soft">${_("No work has been set yet.")}</p>`}
      <h3>${_("Games")}</h3>
      ${games.length ? gameRows(games, { remove, refresh: () => page.refresh() }) : html`<p class="soft">${_("No games yet.")}</p>`}`;
  },
};
