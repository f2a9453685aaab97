// A move in the making. Taps, keys and drops all end in `#play`.
/** @import { Op } from "../net/protocol.js" */
/** @import { Game } from "./game.js" */
import { isForInfants } from "./setup.js";

export class Selection {
  /** @type {number | null} */
  left = null;
  /** @type {Op | null} */
  op = null;
  /** @type {number | null} set while a dropped pair waits for its operator */
  right = null;
  #game;
  #moved;

  /** @param {Game} game @param {() => void} moved called for each move that shows */
  constructor(game, moved) {
    this.#game = game;
    this.#moved = moved;
  }

  /** @param {number | null} [place] */
  reset(place = null) {
    this.left = place;
    this.op = this.right = null;
  }

  /** @param {number} place */
  chooseCard(place) {
    if (!this.#game.position?.piles.has(place)) return;
    if (this.left !== null && this.op && place !== this.left) this.#play(this.left, this.op, place);
    else this.reset(place);
  }

  /** @param {Op} op */
  chooseOperator(op) {
    if (this.left === null) return;
    if (this.right !== null) this.#play(this.left, op, this.right);
    else this.op = op;
  }

  /** @param {number} held @param {Op | null} op @param {number} target */
  drop(held, op, target) {
    this.reset(held);
    if (op) this.#play(held, op, target);
    else this.right = target;
  }

  /** Let go of cards that have left the table. */
  prune() {
    const piles = this.#game.position?.piles;
    const gone = [this.left, this.right].some((place) => place !== null && !piles?.has(place));
    if (gone || !this.#game.isPlayable || piles?.size === 1) this.reset();
  }

  /**
   * For infants, − between two cards takes the smaller from the larger, whichever came first.
   * @param {number} left @param {number} right
   */
  #goesBelowZero(left, right) {
    const { state, position } = this.#game;
    const [a, b] = [left, right].map((place) => position?.piles.get(place)?.value);
    const isHelped = state?.setup && isForInfants(state.setup) && !state.deal?.rules.negatives;
    return isHelped && a && b && a.top * b.bottom < b.top * a.bottom;
  }

  /** @param {number} left @param {Op} op @param {number} right */
  #play(left, op, right) {
    if (op === "-" && this.#goesBelowZero(left, right)) [left, right] = [right, left];
    if (!this.#game.move(left, op, right)) return;
    this.reset(right);
    this.#moved();
  }
}
