// The server's latest state, with this page's unanswered moves laid over it.
/** @import { Incoming, Message, Op, Play, Refusal, State } from "../net/protocol.js" */
/** @import { Reading, ServerLink } from "./messages.js" */
/** @import { Pending } from "./outbox.js" */
import { withOnce } from "./once.js";
import { flagsOf, Outbox } from "./outbox.js";
import { position } from "./position.js";

/**
 * @typedef {object} Handlers
 * @property {(last: State | null) => Message} opening sent on each connection
 * @property {(state: State) => void} arrived
 * @property {() => void} changed
 * @property {(refusal: Refusal, cause: Message | null) => void} refused no cause if it is being tried again
 * @property {(reading: Reading) => void} ticked
 */

const RETRY_MS = 2000;
const QUICK_TRIES = 4; // at a full server, where thousands who kept it up would slow those who play

export class Game {
  /** @type {State | null} */
  state = null;
  /** An answer was still on its way when `state` came. */
  wasOvertaken = false;
  #outbox = new Outbox();
  /** @type {Message | null} the opening message, until it is answered */
  #opening = null;
  /** @type {Message | null} a wish for the next hand, waiting for a verdict on this one */
  #held = null;
  /** The server has not heard of `state` yet. */
  #isAssumed = false;
  #lastId = 0;
  #timesFull = 0;
  #handlers;
  #link;

  /** @param {ServerLink} link @param {Handlers} handlers */
  constructor(link, handlers) {
    this.#link = link;
    this.#handlers = handlers;
    link.connect({ opened: () => this.#connected(), received: (incoming) => this.#receive(incoming) });
  }

  get #ahead() {
    return this.#outbox.aheadOf(this.state);
  }

  get plays() {
    return this.#ahead.at(-1)?.plays ?? this.state?.plays ?? [];
  }

  get position() {
    return this.state?.deal ? position(this.state.deal.cards, this.plays) : null;
  }

  /** One card is left and it is the target, though only the server can declare the win. */
  get looksWon() {
    const [last, other] = this.position?.piles.values() ?? [];
    if (!last || other) return false;
    return last.value.bottom === 1 && last.value.top === this.state?.deal?.rules.target;
  }

  /** Input waits for no reply, except when it could land on the next hand. */
  get isPlayable() {
    return this.state?.status === "playing" && !this.looksWon && !this.#outbox.holdsOneThat("deals");
  }

  /** The server's hint, until a move makes it out of date. */
  get hint() {
    return this.#ahead.length ? null : (this.state?.hint ?? null);
  }

  get canSwap() {
    return this.isPlayable && ["-", "/"].includes(this.plays.at(-1)?.op ?? "");
  }

  /** Play on a state that came with the page. Moves wait for the socket. @param {State} state */
  assume(state) {
    this.state = state;
    this.#isAssumed = true;
    this.#handlers.arrived(state);
  }

  /** Open a game. Intents wait until it is answered. @param {Message} opening */
  open(opening) {
    this.#opening = { ...withOnce(opening), id: ++this.#lastId };
    this.#link.send(this.#opening);
  }

  /** @param {number} left @param {Op} op @param {number} right @returns {boolean} whether it shows at once */
  move(left, op, right) {
    const name = this.state?.deal?.name;
    const plays = [...this.plays, { left, op, right, swapped: false }];
    return this.#play({ type: "move", left: `${name}-${left}`, op, right: `${name}-${right}` }, plays);
  }

  undo() {
    this.#play({ type: "undo" }, this.plays.slice(0, -1));
  }

  restart() {
    this.#play({ type: "restart" }, []);
  }

  swap() {
    const swapped = this.plays.slice(-1).map((last) => ({ ...last, swapped: !last.swapped }));
    this.#play({ type: "swap" }, [...this.plays.slice(0, -1), ...swapped]);
  }

  /** @param {string} text */
  answer(text) {
    const isRepeat = this.#outbox.all.some(
      ({ message }) => message.type === "answer" && message.text === text,
    );
    const awaitsWin = this.looksWon && this.state?.status === "playing";
    if (!isRepeat && !awaitsWin) this.send({ type: "answer", text });
  }

  /** @param {Message} intent @param {Play[] | null} [plays] the table after it, to show at once */
  send(intent, plays = null) {
    if (!this.state || this.#outbox.holdsOneThat("deals")) return;
    // A race deals on at a win, so this would leave a hand that has not been seen.
    if (flagsOf(intent).deals && "review" in this.state && this.#ahead.length && this.looksWon) return;
    // Until the verdict comes, there is no telling which `rev` to send.
    if (flagsOf(intent).deals && this.#outbox.holdsOneThat("awaitsVerdict")) {
      this.#held = intent;
      return;
    }
    const message = { ...intent, id: ++this.#lastId, rev: this.state.rev + this.#ahead.length };
    const isSent = !this.#opening && this.#link.send(message);
    this.#outbox.add({ message, deal: this.state.deal?.name, plays, isSent });
    this.#handlers.changed();
  }

  /** @param {Message} intent @param {Play[]} plays */
  #play(intent, plays) {
    if (!this.isPlayable || !this.state?.deal) return false;
    // A division by zero has nothing to show, and the server will say why.
    const isPossible = position(this.state.deal.cards, plays) !== null;
    this.send(intent, isPossible ? plays : null);
    return isPossible;
  }

  #connected() {
    const unanswered = this.#opening;
    // It may have arrived, and a second copy must not abandon the run that the first began.
    if (unanswered && "fresh" in unanswered) this.open({ ...unanswered, fresh: false });
    else this.open(unanswered ?? this.#handlers.opening(this.#isAssumed ? null : this.state));
  }

  /** @param {Incoming} incoming */
  #receive(incoming) {
    if (incoming.type === "tick") return this.#handlers.ticked(incoming);
    if (incoming.type !== "state" && incoming.type !== "error") return;
    const opening = this.#opening;
    if (opening && incoming.re === opening.id) this.#openingAnswered(incoming, opening);
    else if (incoming.type === "state") this.#stateArrived(incoming, this.#outbox.take(incoming.re));
    else this.#intentRefused(incoming, this.#outbox.take(incoming.re));
    this.#handlers.changed();
  }

  /** @param {State | Refusal} reply @param {Message} opening */
  #openingAnswered(reply, opening) {
    if (reply.type === "state") {
      this.#timesFull = 0;
      this.#adopt(reply);
      this.#resume();
      this.#handlers.arrived(reply);
    } else if (reply.retry) {
      const isCrowded = reply.reason === "full" && ++this.#timesFull > QUICK_TRIES;
      const pause = RETRY_MS * (isCrowded ? 3 + 2 * Math.random() : 1);
      this.#link.rest(pause);
      setTimeout(() => this.#opening === opening && this.open(opening), pause);
      this.#handlers.refused(reply, null);
    } else {
      this.#resume();
      this.#handlers.refused(reply, opening);
    }
  }

  /** @param {State} state */
  #adopt(state) {
    const hasAnswered = this.#outbox.all.some(({ message }) => message.type === "answer");
    this.wasOvertaken = hasAnswered || (this.looksWon && this.#ahead.length > 0);
    this.state = state;
    this.#isAssumed = false;
  }

  /** Send what waited for the opening, and what a lost connection swallowed. */
  #resume() {
    this.#opening = this.#held = null;
    this.#outbox.keepResendable(this.state);
    for (const pending of this.#outbox.all) pending.isSent = this.#link.send(pending.message);
  }

  /** @param {State} state @param {Pending | undefined} answered none if the state was pushed */
  #stateArrived(state, answered) {
    this.#adopt(state);
    this.#handlers.arrived(state);
    if (!answered || !flagsOf(answered.message).awaitsVerdict) return;
    const held = this.#held;
    this.#held = null;
    // In a race the verdict has dealt on by itself.
    if (held && state.deal?.name === answered.deal) this.send(held);
  }

  /** @param {Refusal} refusal @param {Pending | undefined} refused */
  #intentRefused(refusal, refused) {
    if (!refused) return;
    const { message, plays } = refused;
    const { awaitsVerdict, timeless } = flagsOf(message);
    // Whatever was built on it falls with it.
    if (plays) this.#outbox.clear();
    if (plays || awaitsVerdict) this.#held = null;
    if (refusal.reason !== "stale") this.#handlers.refused(refusal, message);
    else if (timeless) this.send(message);
  }
}
