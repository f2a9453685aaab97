// The teacher's one repair: say whose a seat's hands were. It has its own link, so any page can open it.
/** @import { GameSeats, Message, PlayedSeat, Refusal } from "../../net/protocol.js" */
/** @import { Repair } from "./who-played-steps.js" */
import { openLookup } from "../../net/lookup.js";
import { newLink } from "../../ui/connection.js";
import { closeDialog, onDialogClosed, showDialog } from "../../ui/dialog.js";
import { byId, html, icon, nothing } from "../../ui/dom.js";
import { loading } from "../../ui/page.js";
import { _ } from "../../ui/text.js";
import { confirmStep, doneStep, playerStep, seatStep } from "./who-played-steps.js";

/**
 * @typedef {object} Options
 * @property {number} [seat] without one, she chooses it first
 * @property {boolean} [isLatest] no game has followed this one in its room
 * @property {() => void} [changed] called after each repair
 */

/** @param {string} game @param {Options} options */
export const whoPlayedButton = (game, options) =>
  html`<button type="button" @click=${() => askWhoPlayed(game, options)}>
    ${icon("swap")}${_("Who played this?")}
  </button>`;

/** @param {string} game @param {Options} options */
export function askWhoPlayed(game, { seat: firstSeat, isLatest = false, changed }) {
  /** @type {GameSeats} */
  let played;
  let isSending = false;
  const closed = new AbortController();
  /** @type {(reply: GameSeats | Refusal) => void} */
  let answered;
  const lookUp = openLookup(newLink(closed.signal), (/** @type {GameSeats | Refusal} */ reply) =>
    answered(reply),
  );

  /** @param {Message} request @returns {Promise<string>} why not */
  async function ask(request) {
    lookUp(request);
    /** @type {GameSeats | Refusal} */
    const reply = await new Promise((resolve) => (answered = resolve));
    if (reply.type === "error") return reply.message;
    played = reply;
    return "";
  }

  /** @param {unknown} step @param {string} [problem] */
  function draw(step, problem) {
    const complaint = problem ? html`<p class="problem" role="alert">${problem}</p>` : nothing;
    showDialog(
      _("Who played this?"),
      html`<div class="stack who-played" tabindex="-1">${step}${complaint}</div>`,
    );
  }

  /** @param {unknown} step @param {string} [problem] */
  function goTo(step, problem) {
    draw(step, problem);
    /** @type {HTMLElement} */ (byId("dialog").querySelector(".who-played")).focus({ preventScroll: true });
    byId("dialog").scrollTo(0, 0);
  }

  const chooseSeat = () => goTo(seatStep(played, (seat) => choosePlayer(seat)));

  /** @param {PlayedSeat} seat @param {number} from the first round, by default the first that it played */
  function choosePlayer(seat, from = seat.outcomes.findIndex((each) => each !== "absent") + 1 || 1) {
    /** @param {number} from @returns {unknown} */
    const step = (from) =>
      playerStep(played, seat, from, {
        chooseRound: (round) => draw(step(round)),
        choose: (player) => confirm({ seat, from, player }),
        back: chooseSeat,
      });
    goTo(step(from));
  }

  /** @param {Repair} repair @param {string} [problem] */
  function confirm(repair, problem) {
    const back = () => isSending || choosePlayer(repair.seat, repair.from);
    goTo(confirmStep(played, repair, isLatest, { agree: () => isSending || send(repair), back }), problem);
  }

  /** @param {Repair} repair */
  async function send(repair) {
    const [{ seat }, { to, number }] = [repair.seat, repair.player];
    isSending = true;
    const problem = await ask({ type: "who_played", game, seat, to, number, from_round: repair.from });
    isSending = false;
    if (problem) return confirm(repair, problem);
    goTo(doneStep(played, repair, { another: chooseSeat, close: closeDialog }));
    changed?.();
  }

  closeDialog(); // whoever drew the one before must stop
  draw(loading());
  onDialogClosed(() => closed.abort());
  ask({ type: "seats", game }).then((problem) => {
    if (problem) return draw(nothing, problem);
    const seat = played.seats.find((each) => each.seat === firstSeat);
    return seat ? choosePlayer(seat) : chooseSeat();
  });
}
