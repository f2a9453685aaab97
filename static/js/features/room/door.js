// Those who are not in the room: waiting for the host's yes, or removed.
/** @import { Game } from "../../core/game.js" */
/** @import { HostView, RosterEntry } from "../../net/protocol.js" */
import { html, icon, nothing } from "../../ui/dom.js";
import { _, ngettext } from "../../ui/text.js";

/** @param {HostView} host @param {Game} game */
export function waitingList({ waiting }, game) {
  if (!waiting.length) return nothing;
  /** @param {RosterEntry} entry */
  const row = ({ seat, name }) =>
    html`<li>
      <b class="grow"><bdi translate="no">${name}</bdi></b>
      <button type="button" @click=${() => game.send({ type: "let_in", seat })}>
        ${icon("check")}${_("Let in")}
      </button>
      <button type="button" @click=${() => game.send({ type: "remove", seat })}>${_("Turn away")}</button>
    </li>`;
  const everyone = html`<button type="button" @click=${() => game.send({ type: "let_in" })}>
    ${_("Let them all in")}
  </button>`;
  return html`<section class="door">
    <div class="row spread">
      <b role="status">${waitingCount(waiting.length)}</b>${waiting.length > 1 ? everyone : nothing}
    </div>
    <ul class="rows">
      ${waiting.map(row)}
    </ul>
  </section>`;
}

/** @param {number} count */
export const waitingCount = (count) => ngettext("{n} waiting to join", "{n} waiting to join", count);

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
