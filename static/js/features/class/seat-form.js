// What a host can do to one seat: rename it, hand it to another device, or remove it.
/** @import { HostView, Message } from "../../net/protocol.js" */
import { confirmThen } from "../../ui/confirm.js";
import { html, icon, inputById } from "../../ui/dom.js";
import { choice } from "../../ui/fields.js";
import { _ } from "../../ui/text.js";

/**
 * @param {HostView} host @param {number} seat @param {string} name
 * @param {{ send: (intent: Message) => void, back: () => void }} handlers
 */
export function seatForm({ roster }, seat, name, { send, back }) {
  /** @param {Event} event */
  const rename = (event) => {
    event.preventDefault();
    send({ type: "rename", seat, name: inputById("seat-name").value });
  };
  /** @type {[number, string][]} the latest to join first, since that is the new device */
  const others = roster
    .filter(([other, , isHere]) => other > seat && isHere)
    .map(([other, called]) => [other, called]);
  /** @param {number} to */
  const handOver = (to) => {
    const warning = _("The device of {spare} becomes {name}'s, and the two seats become one.", {
      name,
      spare: new Map(others).get(to) ?? "",
    });
    confirmThen(_("Hand the seat over"), warning, () => send({ type: "hand_over", seat, to }));
  };
  const remove = () =>
    confirmThen(
      _("Remove from the room"),
      _("{name} loses the seat and its score, and that device cannot join again.", { name }),
      () => send({ type: "remove", seat }),
    );
  const advice = _(
    "Let {name} join on the new device, then choose the name that it was given. That device takes over this seat and its score.",
    { name },
  );
  return html`<form class="row inline" @submit=${rename}>
      <label class="grow">
        ${_("Name")}
        <input id="seat-name" maxlength="24" autocomplete="off" value=${name} />
      </label>
      <button>${_("Rename")}</button>
    </form>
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
