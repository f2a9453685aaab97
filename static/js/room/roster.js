// The host's dialog for the players: letting them in, renaming, removing, and handing a seat over.
/** @import { HostState } from "../types.js" */
/** @import { Action } from "../table/actions.js" */
/** @import { Game } from "../table/game.js" */
/** @import { JoinAddress } from "./address.js" */
import { confirmThen } from "../confirm.js";
import { onDialogClosed, showDialog } from "../dialog.js";
import { byId, html, icon, nothing } from "../dom.js";
import { choice, toggle } from "../fields.js";
import { actionButton } from "../table/actions.js";
import { _ } from "../text.js";

export class Roster {
  isOpen = false;
  /** @type {Action[]} those that a host who is playing has no room for on the table */
  actions = [];
  /** @type {number | null} */
  #seat = null;
  #problem = "";
  #game;
  #address;

  /** @param {Game} game @param {JoinAddress} address */
  constructor(game, address) {
    this.#game = game;
    this.#address = address;
  }

  /** @param {number | null} seat null for the whole list */
  open(seat = null) {
    if (!this.isOpen) onDialogClosed(() => (this.isOpen = false));
    this.isOpen = true;
    this.#seat = seat;
    this.#problem = "";
    this.draw();
    byId("dialog").querySelector("button")?.focus();
  }

  /** @param {string} problem */
  complain(problem) {
    this.#problem = problem;
    this.draw();
  }

  draw() {
    if (!this.isOpen) return;
    const { room } = /** @type {HostState} */ (this.#game.state);
    const chosen = room.host.roster.find(([seat]) => seat === this.#seat);
    const problem = this.#problem ? html`<p class="problem" role="alert">${this.#problem}</p>` : nothing;
    if (chosen) showDialog(chosen[1], html`${this.#one(room, chosen[0], chosen[1])}${problem}`);
    else
      showDialog(
        _("Players"),
        html`${this.#address.panel(room.code)}${this.switches(room)}<div class="row">${this.actions.map(actionButton)}</div>${this.names(room)}${problem}`,
      );
  }

  /** @param {HostState["room"]} room */
  names({ host }) {
    return html`<ul class="names">
      ${host.roster.map(
        ([seat, name, isHere]) =>
          html`<li><button type="button" class=${isHere ? "" : "away"} data-seat=${seat} @click=${() => this.open(seat)}
            ><bdi>${name}</bdi>${isHere ? nothing : html`<small>${_("away")}</small>`}</button></li>`,
      )}
    </ul>`;
  }

  /** @param {HostState["room"]} room */
  switches({ host: { options } }) {
    /** @param {"locked" | "typed_names" | "host_plays" | "leaderboard"} option @param {string} label */
    const option = (option, label) =>
      toggle(label, Boolean(options[option]), (on) => this.#game.send({ type: "configure", option, on }));
    return html`<div class="fields">
      ${option("host_plays", _("I am playing too"))}${option("typed_names", _("Players may type their names"))}
      ${option("locked", _("Lock the room"))}${option("leaderboard", _("Show the leaderboard"))}
    </div>`;
  }

  /** @param {HostState["room"]} room @param {number} seat @param {string} name */
  #one({ host }, seat, name) {
    /** @param {string} type @param {object} fields */
    const send = (type, fields) => {
      this.#problem = "";
      this.#game.send({ type, seat, ...fields });
    };
    /** @param {Event} event */
    const rename = (event) => {
      event.preventDefault();
      send("rename", { name: /** @type {HTMLInputElement} */ (byId("seat-name")).value });
    };
    /** @type {[number, string][]} the latest to join first, since that is the new device */
    const others = host.roster
      .filter(([other, , isHere]) => other > seat && isHere)
      .map(([other, called]) => [other, called]);
    /** @param {number} to */
    const handOver = (to) => {
      const warning = _("The device of {spare} becomes {name}'s, and the two seats become one.", {
        name,
        spare: new Map(others).get(to) ?? "",
      });
      confirmThen(_("Hand the seat over"), warning, () => send("hand_over", { to }));
    };
    const remove = () =>
      confirmThen(
        _("Remove from the room"),
        _("{name} loses the seat and its score, and that device cannot join again.", { name }),
        () => send("remove", {}),
      );
    return html`<form class="row inline" @submit=${rename}>
        <label class="grow">${_("Name")}<input id="seat-name" maxlength="24" autocomplete="off" value=${name} /></label>
        <button>${_("Rename")}</button>
      </form>
      <details>
        <summary>${_("Changed device?")}</summary>
        <div class="stack">
          <p>${_("Let {name} join on the new device, then choose the name that it was given. That device takes over this seat and its score.", { name })}</p>
          ${choice(_("The new device is"), others.reverse(), -1, handOver)}
        </div>
      </details>
      <div class="row spread">
        <button type="button" @click=${() => this.open()}>${icon("previous")}${_("Players")}</button>
        <button type="button" @click=${remove}>${icon("bin")}${_("Remove from the room")}</button>
      </div>`;
  }
}
