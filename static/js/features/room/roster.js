// The host's dialog for the players: letting them in, and choosing one to look after.
/** @import { Game } from "../../core/game.js" */
/** @import { HostState } from "../../core/messages.js" */
/** @import { Message } from "../../net/protocol.js" */
/** @import { Action } from "../../ui/actions.js" */
/** @import { JoinAddress } from "../../parts/room/address.js" */
import { actionButton } from "../../ui/actions.js";
import { animal } from "../../ui/animal.js";
import { onDialogClosed, showDialog } from "../../ui/dialog.js";
import { byId, html, nothing } from "../../ui/dom.js";
import { toggle } from "../../ui/fields.js";
import { fittedName } from "../../ui/name.js";
import { _ } from "../../ui/text.js";
import { removedList, strayList, waitingList, yesToAll } from "./door.js";
import { seatForm } from "./seat-form.js";
import { teamColumns } from "./team-lobby.js";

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
    const chosen = room.host.roster.find(({ seat }) => seat === this.#seat);
    const problem = this.#problem ? html`<p class="problem" role="alert">${this.#problem}</p>` : nothing;
    if (chosen) {
      const form = seatForm(room.host, chosen, {
        send: (intent) => this.#send(intent),
        back: () => this.open(),
      });
      return showDialog(chosen.name, html`${form}${problem}`);
    }
    const seats = this.seats(room);
    const wayIn = this.#address.panel(room.code);
    const door = html`${yesToAll(room.host, this.#game)}${waitingList(room.host.waiting, this.#game)}
    ${strayList(room.host)}`;
    showDialog(
      _("Players"),
      html`${this.#address.hasMoved ? [wayIn, door] : [door, wayIn]}${this.switches(room)}
        <div class="row">
          ${this.actions.map(actionButton)}<a
            class="button"
            target="_blank"
            href="/class?code=${room.code}&desk=1"
            >${_("Private view")}</a
          >
        </div>
        ${room.teams?.length ? teamColumns(room, seats) : html`<div class="names">${seats}</div>`}
        ${removedList(room.host, this.#game)}${problem}`,
    );
  }

  /** @param {Message} intent */
  #send(intent) {
    this.#problem = "";
    this.#game.send(intent);
  }

  /** A button for each seat. @param {HostState["room"]} room */
  seats({ host }) {
    return host.roster.map(({ seat, name: own, partners, face, is_here: isHere, is_trial: isTrial }) => {
      const name = [own, ...partners.map((each) => each.name)].join(" & ");
      const remark = isTrial ? _("your trial") : isHere ? "" : _("away");
      return html`<button
        type="button"
        class=${isHere ? "" : "away"}
        data-seat=${seat}
        title=${name}
        @click=${() => this.open(seat)}
      >
        ${animal(face)}${fittedName(name)}${remark ? html`<small>${remark}</small>` : nothing}
      </button>`;
    });
  }

  /** @param {HostState["room"]} room */
  switches({ host: { options, format, class_id: classId } }) {
    /** @param {"locked" | "typed_names" | "host_plays" | "leaderboard" | "auto_next"} option
     * @param {string} label */
    const option = (option, label) =>
      toggle(label, Boolean(options[option]), (on) => this.#game.send({ type: "configure", option, on }));
    return html`<div class="fields">
      ${classId && !options.host_plays ? nothing : option("host_plays", _("I am playing too"))}
      ${classId && !options.typed_names ? nothing : option("typed_names", _("Players may type their names"))}
      ${option("locked", _("Lock the room"))}
      ${format === "room" ? option("leaderboard", _("Show the leaderboard")) : nothing}
      ${option("auto_next", _("Rounds go on by themselves"))}
    </div>`;
  }
}
