// The work that a pupil has been set: the list, or with `?id=`, one assignment.
/** @import { AssignmentState as State, Homework } from "../../net/protocol.js" */
import { isNewDeal } from "../../core/changes.js";
import { askFacts } from "../../parts/facts.js";
import { dueWords, homeworkAddress } from "../../parts/homework.js";
import { openMainTable } from "../../parts/main-table.js";
import { ownPaceScene, playOutAfterGivingUp } from "../../parts/race/own-pace.js";
import { scoreLine } from "../../parts/race/run-picture.js";
import { pile } from "../../parts/stage/pictures.js";
import { celebrate } from "../../ui/confetti.js";
import { html, icon, nothing } from "../../ui/dom.js";
import { loading, problemPage, showPage } from "../../ui/page.js";
import { _, ngettext } from "../../ui/text.js";

/** @param {AbortSignal} signal */
export function open(signal) {
  const id = new URLSearchParams(location.search).get("id");
  if (id) return play(Number(id), signal);
  showPage(loading());
  askFacts(signal, ({ homework }) => showPage(list(homework)));
}

/** @param {Homework} work */
function row(work) {
  const { title, done, total, solved, is_finished: isFinished } = work;
  const isShort = done === total && !isFinished;
  const count = isShort ? _("{n} of {total} solved", { n: solved, total }) : `${done} / ${total}`;
  const onward = html`<a class="button primary" href=${homeworkAddress(work)}>
    ${icon("play")}${isShort ? _("Try again") : done ? _("Go on") : _("Start")}
  </a>`;
  return html`<li>
    <span class="grow"
      ><b><bdi>${title}</bdi></b
      ><small>${[count, ...dueWords(work)].join(" · ")}</small></span
    >
    ${isFinished ? html`<span class="good">${icon("check")}${_("Finished")}</span>` : onward}
  </li>`;
}

/** @param {Homework[]} homework */
function list(homework) {
  const practice = html`<a class="button primary large" href="/">${icon("cards")}${_("Practice")}</a>`;
  return html`<section class="panel stack narrow">
    <h2>${_("Your work")}</h2>
    <ul class="rows">
      ${homework.map(row)}
    </ul>
    <p class="soft">
      ${homework.length ? _("Your teacher can see your play.") : _("Nothing has been set for you.")}
    </p>
    ${homework.every((work) => work.is_finished) ? practice : nothing}
  </section>`;
}

/** @param {number} assignment @param {AbortSignal} signal */
function play(assignment, signal) {
  let problem = "";
  const table = openMainTable(
    {
      opening: (last) => ({ type: "start", mode: "assignment", assignment, resume: Boolean(last) }),
      idle: () => ({ page: problem ? problemPage(problem) : loading() }),
      refused: (refusal, cause) => cause?.type === "start" && (problem = refusal.message),
      /** @param {State} state @param {State | null} before */
      arrived: (state, before) => {
        playOutAfterGivingUp(state, before, table);
        // Outside the box, a digit would choose a card by its place.
        if (state.in_writing && state.status === "playing" && (!before || isNewDeal(state, before)))
          table.startTyping();
        if (before?.deal && !state.deal) celebrate();
      },
      /** @param {State} state */
      scene: (state) => {
        const { title, done, total, solved, may_be_impossible: mayBeImpossible } = state;
        const caption = html`<bdi>${title}</bdi>`;
        if (state.deal) {
          const more = done === total ? state.to_solve : 0;
          const scene = {
            ...ownPaceScene(state, table, { done, total, mayBeImpossible, more }),
            caption: more ? _("Try again: solve {n} more to finish.", { n: more }) : caption,
            hidesClock: true,
          };
          if (!state.in_writing) return scene;
          const note = scene.note ?? _("Write the whole answer, with its brackets.");
          return { ...scene, note, writing: true, showsAllActions: true };
        }
        const page = html`<section class="stage">
          <h2 class="title">${caption}</h2>
          ${scoreLine(`${solved}/${total}`, ngettext("hand solved", "hands solved", solved))} ${pile(solved)}
          <p class="banner">${_("Finished")}</p>
          <a class="button primary large go" href="/work">${_("Your work")}${icon("next")}</a>
        </section>`;
        return { page };
      },
    },
    signal,
  );
}
