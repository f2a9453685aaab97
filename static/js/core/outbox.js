// The intents that the server has not answered yet, oldest first.
/** @import { Message, Play, State } from "../net/protocol.js" */
import { FLAGS } from "../net/flags.js";

/**
 * @typedef {object} Flags
 * @property {boolean} deals it may bring another hand
 * @property {boolean} awaitsVerdict only the reply tells whether it moves `rev` on
 * @property {boolean} timeless it means the same whatever lies on the table
 * @property {boolean} repeatable a second copy does no harm, or `rev` shows it up
 *
 * @typedef {object} Pending
 * @property {Message & { id: number, rev: number }} message
 * @property {string | undefined} deal the hand that it was meant for
 * @property {Play[] | null} plays the table as it will be, if that is known
 * @property {boolean} isSent
 */

/** @param {Message} intent */
export const flagsOf = ({ type }) => /** @type {Record<string, Flags>} */ (FLAGS)[type];

/** An intent that got through has moved `rev` past its own. @param {Pending} pending @param {State} state */
function stillFits({ message, deal }, state) {
  return deal === state.deal?.name && message.rev >= state.rev;
}

/** @param {Pending} pending @param {State} state */
function isSafeToResend({ message, isSent }, state) {
  const { deals, repeatable } = flagsOf(message);
  // A host's press must not end a round long after it was made.
  if (deals && (state.mode === "room" || state.mode === "versus")) return false;
  return repeatable || !isSent;
}

export class Outbox {
  /** @type {Pending[]} */
  all = [];

  /** @param {Pending} pending */
  add(pending) {
    this.all.push(pending);
  }

  /** Take out the intent that a reply answers, if any. @param {number | undefined} id */
  take(id) {
    const answered = this.all.find(({ message }) => message.id === id);
    this.all = this.all.filter((pending) => pending !== answered);
    return answered;
  }

  clear() {
    this.all = [];
  }

  /** @param {keyof Flags} flag */
  holdsOneThat(flag) {
    return this.all.some(({ message }) => flagsOf(message)[flag]);
  }

  /** The moves that show on the page and not yet in this state. @param {State | null} state */
  aheadOf(state) {
    return this.all.filter((pending) => pending.plays && state && stillFits(pending, state));
  }

  /** Keep only what a lost connection swallowed and is safe to send again. @param {State | null} state */
  keepResendable(state) {
    this.all = this.all.filter(
      (pending) => state && stillFits(pending, state) && isSafeToResend(pending, state),
    );
  }
}
