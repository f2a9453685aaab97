// Those who need the host's word: waiting for a yes, left with no name, or removed.
/** @import { Game } from "../../core/game.js" */
/** @import { HostView, RosterEntry } from "../../net/protocol.js" */
/** @import { Action } from "../../ui/actions.js" */
import { whoPlayedButton } from "../../parts/room/who-played.js";
import { actionButton } from "../../ui/actions.js";
import { animal } from "../../ui/animal.js";
import { byId, html, icon, nothing, render } from "../../ui/dom.js";
import { _, ngettext } from "../../ui/text.js";

/** @param {RosterEntry} entry @param {Game} game */
function waitingRow({ seat, name, face, wants_taken_name: isTaken }, game) {
  /** The next in line takes this row's place, so a double click counts as one.
   * @param {"let_in" | "remove"} type @param {string} label @param {Partial<Action>} [more] */
  const answer = (type, label, more) =>
    actionButton({ name: type, label, once: true, run: () => game.send({ type, seat }), ...more });
  const who = html`<b><bdi translate="no">${name}</bdi></b>`;
  if (!isTaken)
    return html`<li>
      <span class="grow">${who}</span>
      ${answer("let_in", _("Let in"), { icon: "check" })}${answer("remove", _("Turn away"))}
    </li>`;
  return html`<li class="asking">
    ${animal(face)}<span class="grow">${who}<small>${_("On a new device?")}</small></span>
    ${answer("let_in", _("Yes"), { icon: "check", primary: true })}${answer("remove", _("No"))}
  </li>`;
}

/** All but those who ask for a name that is taken. @param {RosterEntry[]} waiting */
export const newcomers = (waiting) => waiting.filter((entry) => !entry.wants_taken_name);

/**
 * Those who alone ask for a name whose device has gone, as a whole class does after a change of address.
 * @param {HostView} host
 */
function returning({ waiting, roster }) {
  /** @param {RosterEntry[]} entries @param {RosterEntry} entry */
  const alike = (entries, { name, face }) =>
    entries.filter((each) => each.name === name && each.face === face);
  return waiting.filter(
    (entry) =>
      entry.wants_taken_name &&
      alike(waiting, entry).length === 1 &&
      alike(roster, entry).some((seat) => !seat.is_here),
  );
}

/** @param {HostView} host @param {Game} game */
export function yesToAll(host, game) {
  const entries = returning(host);
  if (entries.length < 2) return nothing;
  const letIn = () => entries.forEach(({ seat }) => game.send({ type: "let_in", seat }));
  const label = ngettext(
    "Give {n} pupil their seat back",
    "Give {n} pupils their seats back",
    entries.length,
  );
  return html`<button type="button" class="primary" @click=${letIn}>${icon("check")}${label}</button>`;
}

/** @param {RosterEntry[]} waiting @param {Game} game */
export function waitingList(waiting, game) {
  if (!waiting.length) return nothing;
  const everyone = html`<button type="button" @click=${() => game.send({ type: "let_in" })}>
    ${_("Let them all in")}
  </button>`;
  return html`<section class="door">
    <div class="row spread">
      <b role="status">${waitingCount(waiting.length)}</b
      >${newcomers(waiting).length > 1 ? everyone : nothing}
    </div>
    <ul class="rows">
      ${waiting.map((entry) => waitingRow(entry, game))}
    </ul>
  </section>`;
}

/**
 * A card over any screen of the host's, for the first who asks for a name that is taken.
 * @param {Game} game @param {AbortSignal} signal @returns {(waiting: RosterEntry[]) => void} draws it
 */
export function openKnock(game, signal) {
  const place = document.createElement("div");
  place.setAttribute("aria-live", "polite");
  byId("table").before(place);
  signal.addEventListener("abort", () => place.remove());
  return (waiting) => {
    const first = waiting.find((entry) => entry.wants_taken_name);
    const card =
      first &&
      html`<div class="panel knock">
        <ul class="rows">
          ${waitingRow(first, game)}
        </ul>
      </div>`;
    render(card ?? nothing, place);
  };
}

/** @param {number} count */
export const waitingCount = (count) => ngettext("{n} waiting to join", "{n} waiting to join", count);

/** Guests whose tapped name went to another device. @param {HostView} host */
export const strays = ({ roster }) => roster.filter((entry) => entry.had_tapped);

/** @param {HostView} host */
export function strayList(host) {
  /** @param {RosterEntry} entry */
  const row = ({ seat, name, face, had_tapped: lost }) =>
    html`<li class="asking">
      ${animal(face)}<span class="grow"
        ><b><bdi translate="no">${name}</bdi></b
        ><small>${_("Had tapped the name {name}", { name: lost ?? "" })}</small></span
      >
      ${whoPlayedButton(host.id, { seat, isLatest: true })}
    </li>`;
  const rows = strays(host).map(row);
  return rows.length
    ? html`<section class="door">
        <ul class="rows">
          ${rows}
        </ul>
      </section>`
    : nothing;
}

/** Folded, since a name may be why its owner was removed. @param {HostView} host @param {Game} game */
export function removedList({ removed }, game) {
  if (!removed.length) return nothing;
  /** @param {RosterEntry} entry */
  const row = ({ seat, name }) =>
    html`<li>
      <span class="grow"><bdi translate="no">${name}</bdi></span>
      <button type="button" @click=${() => game.send({ type: "let_in", seat })}>
        ${icon("undo")}${_("Let back in")}
      </button>
    </li>`;
  return html`<details>
    <summary>${ngettext("{n} removed", "{n} removed", removed.length)}</summary>
    <ul class="rows">
      ${removed.map(row)}
    </ul>
  </details>`;
}
