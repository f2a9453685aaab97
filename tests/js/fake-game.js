// A game on a link that the test plays the server's end of.
import { Game } from "../../static/js/core/game.js";

export const deal = (name, cards = [3, 3, 8, 8]) => ({ name, cards, rules: { target: 24 } });
export const play = (left, op, right, swapped = false) => ({ left, op, right, swapped });

export class FakeServer {
  heard = [];
  isUp = false;
  state = {
    type: "state",
    mode: "practice",
    status: "playing",
    rev: 0,
    deal: deal("a"),
    plays: [],
    hint: null,
  };

  connect(listener) {
    this.listener = listener;
  }

  send(message) {
    if (this.isUp) this.heard.push(message);
    return this.isUp;
  }

  rest(ms) {
    this.restsFor = ms;
  }

  /** The types of what has come and is not answered yet. */
  get waiting() {
    return this.heard.map(({ type }) => type);
  }

  /** Lose the connection, and all that was on its way. */
  cut() {
    this.isUp = false;
    this.heard = [];
  }

  accept() {
    this.isUp = true;
    this.listener.opened();
  }

  push(changes, re) {
    this.state = { ...this.state, ...changes };
    this.listener.received({ ...this.state, re });
  }

  /** Answer the oldest message. */
  reply(changes = {}) {
    this.push(changes, this.heard.shift().id);
  }

  refuse(reason, more = {}) {
    this.listener.received({ type: "error", reason, re: this.heard.shift().id, ...more });
  }

  /** Take a new connection, and answer its opening. */
  comeBack(changes) {
    this.accept();
    this.reply(changes);
  }
}

export function openGame(state) {
  const [server, refusals, ticks] = [new FakeServer(), [], []];
  const game = new Game(server, {
    opening: (last) => ({ type: "start", resume: Boolean(last) }),
    arrived() {},
    changed() {},
    refused: (refusal, cause) => refusals.push([refusal.reason, cause?.type]),
    ticked: (reading) => ticks.push(reading.elapsed_ms),
  });
  server.comeBack(state);
  return { game, server, refusals, ticks };
}

/** The values on the table, in the order of their places. */
export function values({ piles }) {
  const inOrder = [...piles].sort(([a], [b]) => a - b);
  return inOrder.map(([, { value }]) => (value.bottom === 1 ? value.top : `${value.top}/${value.bottom}`));
}
