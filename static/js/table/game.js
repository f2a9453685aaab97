// The server's latest state, with this page's unanswered moves laid over it. No DOM here.
/** @import { Incoming, Message, Op, Play, Reading, Refusal, State } from "../types.js" */
import { Link } from "../link.js";
import { position } from "./position.js";

/**
 * @typedef {object} Pending
 * @property {Message & { id: number, rev: number }} message
 * @property {string | undefined} deal
 * @property {boolean} [isSent]
 * @property {Play[] | null} plays the table as it will be, if that is known
 *
 * @typedef {object} Handlers
 * @property {(state: State | null) => Message} opening sent on each connection, with the last state if any
 * @property {(state: State) => void} arrived
 * @property {() => void} changed
 * @property {(refusal: Refusal, message: Message) => void} refused
 * @property {(reading: Reading) => void} ticked
 */

const DEALING = ["next", "skip", "back", "finish", "play_again"];
// Only the reply tells whether these move `rev` on.
const VERDICTS = ["answer", "reveal", "again", "no_solution"];
// These mean the same whatever lies on the table, so a stale one is sent again.
const TIMELESS = [
  "configure",
  "rename",
  "remove",
  "hand_over",
  "leave_seat",
  "score",
  "set_teams",
  "set_timer",
];
const PASSING_TROUBLES = ["not_saved", "disk_full", "busy"];
const RETRY_MS = 2000;
// These leave `rev` alone, so nothing tells whether a copy that was sent got through.
const UNREPEATABLE = ["hint", "turn", "score", "add_time"];

export class Game {
  /** @type {State | null} */
  state = null;
  /** @type {Pending[]} */
  #pending = [];
  /** @type {Message | null} the opening message, until it is answered */
  #opening = null;
  /** @type {Message | null} a wish for the next hand, waiting for a verdict on this one */
  #held = null;
  #lastId = 0;
  #handlers;
  #link;

  /** @param {Handlers} handlers @param {AbortSignal} signal */
  constructor(handlers, signal) {
    this.#handlers = handlers;
    this.#link = new Link(
      {
        // An opening that went unanswered may have arrived, and must not abandon the run that it began.
        opened: () =>
          this.open(this.#opening ? { ...this.#opening, fresh: false } : handlers.opening(this.state)),
        received: (message) => this.#receive(message),
      },
      signal,
    );
  }

  /** The moves still ahead of the server. */
  get #ahead() {
    return this.#pending.filter((pending) => pending.plays && this.#stillFits(pending));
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
    return (
      Boolean(last) && !other && last.value.bottom === 1 && last.value.top === this.state?.deal?.rules.target
    );
  }

  get isDealing() {
    return this.#pending.some(({ message }) => DEALING.includes(message.type));
  }

  /** Input waits for no reply, except when it could land on the next hand. */
  get isPlayable() {
    return this.state?.status === "playing" && !this.looksWon && !this.isDealing;
  }

  /** The server's hint, until a move makes it out of date. */
  get hint() {
    return this.#ahead.length ? null : (this.state?.hint ?? null);
  }

  get canSwap() {
    return this.isPlayable && ["-", "/"].includes(this.plays.at(-1)?.op ?? "");
  }

  /** @param {Message} message */
  open(message) {
    this.#opening = { ...message, id: ++this.#lastId };
    this.#link.send(this.#opening);
  }

  /** @param {number} left @param {Op} op @param {number} right */
  move(left, op, right) {
    const name = this.state?.deal?.name;
    const message = { type: "move", left: `${name}-${left}`, op, right: `${name}-${right}` };
    return this.#play(message, [...this.plays, { left, op, right, swapped: false }]);
  }

  undo() {
    this.#play({ type: "undo" }, this.plays.slice(0, -1));
  }

  restart() {
    this.#play({ type: "restart" }, []);
  }

  swap() {
    const plays = this.plays.map((play, at, all) =>
      all[at + 1] ? play : { ...play, swapped: !play.swapped },
    );
    this.#play({ type: "swap" }, plays);
  }

  /** @param {string} text */
  answer(text) {
    const repeated = this.#pending.some(({ message }) => message.type === "answer" && message.text === text);
    if (!repeated && !(this.looksWon && this.state?.status === "playing"))
      this.send({ type: "answer", text });
  }

  /** @param {Message} message @param {Play[] | null} [plays] */
  send(message, plays = null) {
    if (!this.state || this.isDealing) return;
    if (
      DEALING.includes(message.type) &&
      this.#pending.some((pending) => VERDICTS.includes(pending.message.type))
    ) {
      this.#held = message;
      return;
    }
    const rev = this.state.rev + this.#ahead.length;
    const pending = { message: { ...message, id: ++this.#lastId, rev }, deal: this.state.deal?.name, plays };
    this.#pending.push(pending);
    if (!this.#opening) this.#transmit(pending);
    this.#handlers.changed();
  }

  /** @param {Message} message @param {Play[]} plays @returns {boolean} whether it shows at once */
  #play(message, plays) {
    if (!this.isPlayable || !this.state?.deal) return false;
    // A division by zero has nothing to show, and the server will say why.
    const possible = position(this.state.deal.cards, plays) !== null;
    this.send(message, possible ? plays : null);
    return possible;
  }

  /** @param {Pending} pending */
  #stillFits({ message, deal }) {
    return this.state !== null && deal === this.state.deal?.name && message.rev >= this.state.rev;
  }

  /** @param {Incoming} incoming */
  #receive(incoming) {
    if (incoming.type === "tick") return this.#handlers.ticked(incoming);
    if (incoming.type === "pong") return;
    const opening = incoming.re === this.#opening?.id ? this.#opening : null;
    if (opening && incoming.type === "error" && PASSING_TROUBLES.includes(incoming.reason))
      return this.#retry(opening, incoming);
    const answered = this.#pending.find(({ message }) => message.id === incoming.re);
    this.#pending = this.#pending.filter((pending) => pending !== answered);
    if (incoming.type === "state") this.state = incoming;
    if (opening) this.#resume();
    if (incoming.type === "state") this.#handlers.arrived(incoming);
    else {
      // Whatever was built on a refused move falls with it.
      if (answered?.plays) [this.#pending, this.#held] = [[], null];
      if (answered && incoming.reason === "stale" && TIMELESS.includes(answered.message.type))
        this.send(answered.message);
      const cause = opening ?? answered?.message;
      if (cause && incoming.reason !== "stale") this.#handlers.refused(incoming, cause);
    }
    if (opening || (answered && VERDICTS.includes(answered.message.type))) {
      const held = this.#held;
      this.#held = null;
      if (held && incoming.type === "state" && incoming.deal?.name === answered?.deal) this.send(held);
    }
    this.#handlers.changed();
  }

  /** @param {Message} opening @param {Refusal} refusal */
  #retry(opening, refusal) {
    this.#handlers.refused(refusal, { type: "retry" });
    this.#handlers.changed();
    setTimeout(() => this.#opening === opening && this.open(opening), RETRY_MS);
  }

  /** Send again what a lost connection swallowed. What did arrive has moved `rev` on, and is dropped. */
  #resume() {
    this.#opening = null;
    /** A host's press must not end a round long after it was made. @param {Pending} pending */
    const mayRepeat = ({ isSent, message: { type } }) =>
      !(isSent && UNREPEATABLE.includes(type)) && !(this.state?.mode === "room" && DEALING.includes(type));
    this.#pending = this.#pending.filter((pending) => this.#stillFits(pending) && mayRepeat(pending));
    for (const pending of this.#pending) this.#transmit(pending);
  }

  /** @param {Pending} pending */
  #transmit(pending) {
    pending.isSent = this.#link.send(pending.message);
  }
}
