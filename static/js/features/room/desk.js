// The teacher's private view of a room, for her phone or a second window.
/** @import { Game } from "../../core/game.js" */
/** @import { HostState } from "../../core/messages.js" */
/** @import { DeskEntry } from "../../net/protocol.js" */
/** @import { Scene } from "../../table/scene.js" */
import { openMainTable } from "../../parts/main-table.js";
import { aimedHand } from "../../parts/race/aimed-hand.js";
import { whoPlayedButton } from "../../parts/room/who-played.js";
import { roundOf } from "../../parts/room/words.js";
import { workedSteps } from "../../table/worked.js";
import { animal } from "../../ui/animal.js";
import { closeDialog } from "../../ui/dialog.js";
import { html, icon, nothing } from "../../ui/dom.js";
import { loading, problemPage } from "../../ui/page.js";
import { _, duration, pretty } from "../../ui/text.js";
import { strayList, strays, waitingList } from "./door.js";
import { cameTo } from "./mistakes.js";

/** @param {DeskEntry} entry @param {number} _at @param {DeskEntry[]} among */
function row(entry, _at, among) {
  const { name, face, cards, plays, tried, hints, ms } = entry;
  const steps = ms === null ? workedSteps(cards, plays) : [];
  const wrong = tried.map(
    ({ text, value }) =>
      html`<li>${icon("close")}${pretty(text)}${value ? html` = ${cameTo(value, cards)}` : ""}</li>`,
  );
  const notes = [ms !== null && duration(ms), hints && _("Hints: {n}", { n: hints })].filter(Boolean);
  return html`<li>
    ${animal(face)}
    <span class="grow"
      ><b><bdi translate="no">${name}</bdi></b
      ><small>${notes.join(" · ")}</small></span
    >
    ${aimedHand(entry, among)}
    ${
      wrong.length || steps.length
        ? html`<ul class="tried" translate="no">
            ${wrong}${steps}
          </ul>`
        : nothing
    }
  </li>`;
}

/** @param {HostState} state @param {Game} game */
function page({ room }, game) {
  const { waiting } = room.host;
  /** @type {[DeskEntry["status"], string][]} */
  const parts = [
    ["stuck", _("Stuck")],
    ["working", _("Working")],
    ["solved", _("Solved")],
    ["away", _("Away")],
  ];
  const sections = parts.map(([status, label]) => {
    const entries = room.host.desk?.filter((entry) => entry.status === status) ?? [];
    const section = html`<section class="panel" data-status-of=${status}>
      <h3>${label} · ${entries.length}</h3>
      <ul class="rows">
        ${entries.map(row)}
      </ul>
    </section>`;
    return entries.length ? section : nothing;
  });
  return html`<div class="stack">
    <div class="row spread">
      <h2>${_("Private view")} · ${room.round ? roundOf(room) : _("Waiting for players…")}</h2>
      ${room.players ? whoPlayedButton(room.host.id, { isLatest: true }) : nothing}
    </div>
    ${waiting.length ? html`<div class="panel">${waitingList(waiting, game)}</div>` : nothing}
    ${strays(room.host).length ? html`<div class="panel">${strayList(room.host)}</div>` : nothing}
    <div class="columns">${sections}</div>
  </div>`;
}

/** @param {string} code @param {AbortSignal} signal */
export function openDesk(code, signal) {
  let problem = "";
  const table = openMainTable(
    {
      opening: () => ({ type: "host", code, at_desk: true }),
      idle: () => ({ page: problem ? problemPage(problem) : loading() }),
      refused: (refusal, cause) => {
        problem = refusal.message;
        if (cause?.type !== "host") return;
        table.game.state = null; // the room may no longer be hers to see
        closeDialog();
      },
      keepsAwake: () => true,
      /** @param {HostState} state @returns {Scene} */
      scene: (state) => ({
        page: state.dismissed ? problemPage(_("This room has been deleted.")) : page(state, table.game),
      }),
    },
    signal,
  );
}
