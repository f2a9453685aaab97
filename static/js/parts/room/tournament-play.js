// What a tournament adds to a player's table: their rivals, and the steps of a claim.
/** @import { LastStep, OwnClaim, RoomState, TournamentView } from "../../net/protocol.js" */
/** @import { Scene } from "../../table/scene.js" */
/** @import { Table } from "../../table/table.js" */
import { html } from "../../ui/dom.js";
import { _, pretty } from "../../ui/text.js";
import { lineUp, newsOf, worthOf } from "./tournament.js";

/** @param {LastStep} step @param {number} target */
const stepText = ({ op, factor }, target) => (factor ? `${factor}×${target / factor}` : pretty(op));

const DOUBLE_TAP_MS = 600;
const FINGER_PX = 40;
/** @type {MouseEvent | undefined} */
let claimingTap;

/** The steps appear where "I see it!" was, so its second tap would name one. @param {Event} [event] */
const isSecondTap = (event) =>
  event instanceof MouseEvent &&
  claimingTap !== undefined &&
  event.timeStamp - claimingTap.timeStamp < DOUBLE_TAP_MS &&
  Math.hypot(event.x - claimingTap.x, event.y - claimingTap.y) < FINGER_PX;

/** @param {OwnClaim} claim @param {number} target */
function whyOut({ steps: [named], answer }, target) {
  if (!named) return _("You did not name your last step in time.");
  if (!answer) return _("You did not finish your claim.");
  const step = stepText(named, target);
  return _("{answer} is right, but you named {step} as your last step.", { answer: pretty(answer), step });
}

/** @param {OwnClaim} own @param {RoomState} state @param {Table} table @returns {Scene} */
function claimScene(own, { deal, setup, clock }, table) {
  const { status, steps, ends_ms: endsMs } = own;
  const { target } = (deal ?? setup).rules;
  const n = Math.max(0, Math.ceil(((endsMs ?? 0) - table.clock.now.elapsed_ms) / 1000));
  const claim = {
    name: "claim_hand",
    icon: "finger",
    label: _("I see it!"),
    keys: [" ", "Enter"],
    primary: true,
    disabled: status !== "open" || !clock.running,
    run: (/** @type {Event | undefined} */ event) => {
      if (isSecondTap(event)) return;
      claimingTap = event instanceof MouseEvent ? event : undefined;
      table.game.send({ type: "claim_hand" });
    },
  };
  if (status === "finishing")
    return { note: _("Finish with {step}. {n} s left.", { step: stepText(steps[0], target), n }) };
  if (status === "out")
    return { outcome: [], note: `${whyOut(own, target)} ${_("You are in again on the next hand.")}` };
  if (status !== "naming") return { outcome: [claim] };
  const outcome = steps.map((step, at) => ({
    name: `step-${at}`,
    label: stepText(step, target),
    keys: !step.factor ? [step.op] : step.factor < 10 ? [`${step.factor}`] : [],
    run: (/** @type {Event | undefined} */ event) => {
      if (!isSecondTap(event)) table.game.send({ type: "name_step", step });
    },
  }));
  return { outcome, shortcuts: outcome, note: _("What is your last step? {n} s left.", { n }) };
}

/** @param {TournamentView} tournament @param {RoomState} state @param {Table} table @returns {Scene} */
export function tournamentScene({ rivals = [], claim, worth = 0 }, state, table) {
  const isRacing = rivals.some((each) => each.is_you);
  const aside = _("Solve it alongside, just for yourself.");
  const stake = worth ? worthOf(worth) : _("One more hand settles the tie.");
  const news = newsOf(rivals, !worth);
  const isSolved = state.status === "solved";
  const rest = isSolved ? _("Solved!") : rivals.some((each) => each.took) && _("You can still finish it.");
  const isOwnNews = rivals.some((each) => each.took && each.is_you);
  const told = news ? html`<span><b class="cheer">${news}</b> ${(!isOwnNews && rest) || ""}</span>` : rest;
  return {
    keepsNote: Boolean(claim || news),
    caption: rivals.length ? lineUp(rivals, "small") : undefined,
    ...(state.room.me?.passed && !news ? {} : { note: told || (isRacing ? stake : aside) }),
    ...(claim && claimScene(claim, state, table)),
  };
}
