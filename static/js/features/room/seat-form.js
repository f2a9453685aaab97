// What a host can do to one seat: rename it, hand it to another device, or remove it.
/** @import { HostView, Message } from "../../net/protocol.js" */
import { teamBadge } from "../../parts/room/teams.js";
import { confirmThen } from "../../ui/confirm.js";
import { html, icon, inputById, nothing } from "../../ui/dom.js";
import { choice } from "../../ui/fields.js";
import { _ } from "../../ui/text.js";

/**
 * @param {HostView} host @param {number} seat @param {string} name
 * @param {{ send: (intent: Message) => void, back: () => void }} handlers
 */
export function seatForm({ roster, options }, seat, name, { send, back }) {
  /** @param {Event} event */
  const rename = (event) => {
    event.preventDefault();
    send({ type: "rename", seat, name: inputById("seat-name").value });
  };
  /** @type {[number, string][]} the latest to join first, since that is mostly the new device */
  const others = roster.filter((other) => other.seat !== seat).map((other) => [other.seat, other.name]);
  /** @param {number} to */
  const handOver = (to) => {
    const warning = _(
      "The seats of {spare} and {name} become one, called {name}, with the answers of both.",
      {
        name,
        spare: new Map(others).get(to) ?? "",
      },
    );
    confirmThen(_("Hand the seat over"), warning, () => send({ type: "hand_over", seat, to }));
  };
  const remove = () =>
    confirmThen(
      _("Remove from the room"),
      _("{name} is out until you undo it. Meanwhile, anyone new waits for you to let them in.", { name }),
      () => send({ type: "remove", seat }),
    );
  const free = html`<button type="button" class="primary" @click=${() => send({ type: "free_name", seat })}>
    ${icon("undo")}${_("Taken by mistake: free this name")}
  </button>`;
  const { team, partners } = roster.find((each) => each.seat === seat) ?? {};
  /** @type {[number, unknown][]} */
  const teams = Array.from({ length: options.teams }, (_unused, at) => [at, teamBadge(at)]);
  const move = (/** @type {number} */ to) => send({ type: "set_team", seat, team: to });
  const part = html`<button type="button" @click=${() => send({ type: "stop_sharing", seat })}>
    ${_("Stop sharing")}
  </button>`;
  const advice = _(
    "Let {name} join on the new device, then choose the name that it was given. That device takes over this seat, and no answer is lost.",
    { name },
  );
  return html`<form class="row ends" @submit=${rename}>
      <label class="grow">
        ${_("Name")}
        <input id="seat-name" maxlength="24" autocomplete="off" value=${name} />
      </label>
      <button>${_("Rename")}</button>
    </form>
    ${roster.some((each) => each.seat === seat && each.is_tapped) ? free : nothing}
    ${team === undefined ? nothing : choice(_("Team"), teams, team, move)}${partners ? part : nothing}
    <details>
      <summary>${_("Changed device?")}</summary>
      <div class="stack">
        <p>${advice}</p>
        ${choice(_("The new device is"), others.reverse(), -1, handOver)}
      </div>
    </details>
    <div class="row spread">
      <button type="button" @click=${back}>${icon("previous")}${_("Players")}</button>
      <button type="button" @click=${remove}>${icon("bin")}${_("Remove from the room")}</button>
    </div>`;
}
