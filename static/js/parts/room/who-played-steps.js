// What "Who played this?" shows at each step: the seat, the round and the player, what will happen, done.
/** @import { Face, GameSeats, PlayedSeat, WhoPlayed } from "../../net/protocol.js" */
import { animal } from "../../ui/animal.js";
import { portrait } from "../../ui/confirm.js";
import { html, icon, nothing } from "../../ui/dom.js";
import { _ } from "../../ui/text.js";

/** @typedef {{ to: WhoPlayed["to"], number?: number, name: string, face?: Face }} Player */
/** @typedef {{ seat: PlayedSeat, from: number, player: Player }} Repair */

/** A button that leads to another step, where the tail of a double click must not land.
 * @param {unknown} label @param {() => void} run @param {string} [kind] */
const onward = (label, run, kind) =>
  html`<button
    type="button"
    class=${kind ?? nothing}
    @click=${(/** @type {MouseEvent} */ event) => event.detail > 1 || run()}
  >
    ${label}
  </button>`;

/** @param {() => void} back */
const backButton = (back) =>
  onward(html`${icon("previous")}<span class="unseen">${_("Back")}</span>`, back, "round");

/** @param {Pick<Player, "name" | "face"> & { to?: Player["to"] }} who */
function faceAndName({ name, face, to }) {
  const picture = face
    ? animal(face)
    : html`<span class="animal faceless">${icon(to === "nobody" ? "bin" : "door")}</span>`;
  return html`${picture}<bdi translate="no">${name}</bdi>`;
}

/** @param {PlayedSeat["outcomes"][number]} outcome @param {number} round */
function roundChip(outcome, round) {
  const [picture, word] = {
    solved: ["check", _("Solved it")],
    passed: ["next", _("Skipped")],
    missed: ["close", _("Not solved")],
    absent: ["", _("Not played")],
  }[outcome];
  return html`<span class="round-chip" data-outcome=${outcome}>
    <b>${round}${picture ? icon(picture) : nothing}</b> <small>${word}</small>
  </span>`;
}

/** @param {GameSeats} game @param {(seat: PlayedSeat) => void} choose */
export function seatStep({ seats }, choose) {
  if (!seats.length) return html`<p>${_("Nobody has a seat in this game.")}</p>`;
  return html`<fieldset>
    <legend>${_("Which name has the wrong hands?")}</legend>
    <div class="names">${seats.map((seat) => onward(faceAndName(seat), () => choose(seat)))}</div>
  </fieldset>`;
}

/**
 * @param {GameSeats} game @param {PlayedSeat} seat @param {number} from
 * @param {{ chooseRound(round: number): void, choose(player: Player): void, back(): void }} handlers
 */
export function playerStep({ seats, roll }, seat, from, { chooseRound, choose, back }) {
  const chips = seat.outcomes.map(
    (outcome, at) =>
      html`<button
        type="button"
        class=${at + 1 < from ? "stays" : nothing}
        aria-pressed=${at + 1 === from}
        @click=${() => chooseRound(at + 1)}
      >
        ${roundChip(outcome, at + 1)}
      </button>`,
  );
  const rounds = html`<fieldset>
    <legend>${_("From which round?")}</legend>
    <div class="round-chips">${chips}</div>
  </fieldset>`;
  /** @param {Player} player */
  const button = (player) => onward(faceAndName(player), () => choose(player));
  const pupils = roll.filter(({ number }) => number !== seat.pupil);
  const guests = seats.filter((other) => other.pupil === null && other !== seat && !other.is_partner);
  return html`${portrait(seat)}${chips.length ? rounds : nothing}
    <fieldset class="stack">
      <legend>${_("Who was it really?")}</legend>
      <div class="names">
        ${pupils.map((pupil) => button({ to: "pupil", ...pupil }))}
        ${guests.map((guest) => button({ to: "seat", number: guest.seat, ...guest }))}
      </div>
    </fieldset>
    <div class="row spread dialog-foot">
      ${backButton(back)}
      <div class="names">
        ${button({ to: "guest", name: _("A guest") })}${button({ to: "nobody", name: _("Nobody") })}
      </div>
    </div>`;
}

/** Those that the same device played, from 0. @param {Repair} repair */
function movingRounds({ seat: { outcomes, devices }, from }) {
  const played = [...outcomes.keys()].filter((at) => at + 1 >= from && outcomes[at] !== "absent");
  const first = played.map((at) => devices[at]).find(Boolean);
  return played.filter((at) => !devices[at] || devices[at] === first);
}

/** The hands, on their way from one to the other. @param {Repair} repair */
function picture(repair) {
  const { seat, player } = repair;
  const chips = movingRounds(repair).map((at) => roundChip(seat.outcomes[at], at + 1));
  return html`<div class="from-to">
      <p>${faceAndName(seat)}</p>
      ${icon("next")}
      <p>${faceAndName(player)}</p>
    </div>
    ${chips.length ? html`<div class="round-chips">${chips}</div>` : nothing}`;
}

/** @param {Repair} repair */
function whatHappens(repair) {
  const { seat, from, player } = repair;
  const values = { name: seat.name, other: player.name, round: from };
  if (!movingRounds(repair).length)
    return {
      pupil: _("Whoever is playing as {name} goes on as {other}.", values),
      seat: _("Whoever is playing as {name} goes on as {other}.", values),
      guest: _("Whoever is playing as {name} goes on as a guest.", values),
      nobody: _("Whoever is playing as {name} loses that seat.", values),
    }[player.to];
  if (player.to === "nobody")
    return _("The hands played as {name} from round {round} on are deleted. This cannot be undone.", values);
  if (player.to === "guest")
    return _("The hands played as {name} from round {round} on go to a new guest.", values);
  return _("The hands played as {name} from round {round} on go to {other}.", values);
}

/** One child has one go at a round. @param {GameSeats} game @param {Repair} repair */
function clash({ seats }, repair) {
  const { seat, player } = repair;
  const other = seats.find((each) => (player.to === "pupil" ? each.pupil : each.seat) === player.number);
  const tried = ["solved", "passed"];
  const both = movingRounds(repair).find((at) =>
    [seat, other].every((each) => tried.includes(each?.outcomes[at] ?? "")),
  );
  if (both === undefined) return nothing;
  const values = { name: player.name, round: both + 1 };
  const warning = other?.was_tapped
    ? _(
        "Someone else played round {round} as {name}. All their hands go to a new guest, so say next who that was.",
        values,
      )
    : _(
        "{name} has played round {round} already. Only the better go at each round is kept, and this cannot be undone.",
        values,
      );
  return html`<p class="problem">${warning}</p>`;
}

/**
 * @param {GameSeats} game @param {Repair} repair @param {boolean} isLatest
 * @param {{ agree(): void, back(): void }} handlers
 */
export function confirmStep(game, repair, isLatest, { agree, back }) {
  const { seat, player } = repair;
  const hands = movingRounds(repair).length;
  const played = seat.outcomes.slice(repair.from - 1).filter((each) => each !== "absent").length;
  const notes = [
    hands < played && _("Hands that a later device played under this name stay as they are."),
    seat.pupil === null && !isLatest && _("The same goes for their later games in this room."),
  ].filter(Boolean);
  const deed =
    player.to === "nobody" ? _("Delete the hands of {name}", { name: seat.name }) : _("Move the hands");
  return html`${picture(repair)}
    <p class="what-happens" role="status">${whatHappens(repair)}</p>
    ${clash(game, repair)} ${notes.length ? html`<p class="soft">${notes.join(" ")}</p>` : nothing}
    <div class="row spread">${backButton(back)} ${onward(hands ? deed : _("Yes"), agree, "primary")}</div>`;
}

/** @param {GameSeats} game @param {Repair} repair @param {{ another(): void, close(): void }} handlers */
export function doneStep({ game, rounds }, { player }, { another, close }) {
  const report = html`<a class="button" target="_blank" href="/report/${game}">${_("Report")}</a>`;
  return html`<div class="from-to"><p>${faceAndName(player)}</p></div>
    <p class="what-happens" role="status">${_("Done. The scores, the report and the record now say so.")}</p>
    <div class="row spread">
      <div class="row">${onward(_("Another name"), another)}${rounds ? report : nothing}</div>
      ${onward(_("Done"), close, "primary")}
    </div>`;
}
