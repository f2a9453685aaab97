// What a host can do to one seat: rename it, say who played it, or remove it.
/** @import { HostView, Message, Partner, RosterEntry } from "../../net/protocol.js" */
import { teamBadge } from "../../parts/room/teams.js";
import { whoPlayedButton } from "../../parts/room/who-played.js";
import { confirmThen } from "../../ui/confirm.js";
import { html, icon, inputById, nothing } from "../../ui/dom.js";
import { choice } from "../../ui/fields.js";
import { _ } from "../../ui/text.js";

/** @param {string} label @param {Partner} who @param {(intent: Message) => void} send */
function nameForm(label, { seat, name }, send) {
  const id = `seat-name-${seat}`;
  /** @param {Event} event */
  const rename = (event) => {
    event.preventDefault();
    send({ type: "rename", seat, name: inputById(id).value });
  };
  return html`<form class="row ends" @submit=${rename}>
    <label class="grow">${label}<input id=${id} maxlength="24" autocomplete="off" value=${name} /></label>
    <button>${_("Rename")}</button>
  </form>`;
}

/**
 * @param {HostView} host @param {RosterEntry} entry
 * @param {{ send: (intent: Message) => void, back: () => void }} handlers
 */
export function seatForm({ id, options }, entry, { send, back }) {
  const { seat, name, team, partners } = entry;
  const remove = () =>
    confirmThen(
      _("Remove from the room"),
      _("{name} is out until you undo it. Meanwhile, anyone new waits for you to let them in.", { name }),
      () => send({ type: "remove", seat }),
    );
  /** @type {[number, unknown][]} */
  const teams = Array.from({ length: options.teams }, (_unused, at) => [at, teamBadge(at)]);
  const move = (/** @type {number} */ to) => send({ type: "set_team", seat, team: to });
  const part = html`<button type="button" @click=${() => send({ type: "stop_sharing", seat })}>
    ${_("Stop sharing")}
  </button>`;
  const alone = partners.length ? undefined : seat; // otherwise she first says which of them
  return html`${nameForm(_("Name"), entry, send)}
    ${partners.map((partner) => nameForm(_("Partner"), partner, send))}${partners.length ? part : nothing}
    ${team === undefined ? nothing : choice(_("Team"), teams, team, move)}
    ${entry.is_trial ? nothing : whoPlayedButton(id, { seat: alone, isLatest: true })}
    <div class="row spread">
      <button type="button" @click=${back}>${icon("previous")}${_("Players")}</button>
      <button type="button" @click=${remove}>${icon("bin")}${_("Remove from the room")}</button>
    </div>`;
}
