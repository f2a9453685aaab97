// Dragging by mouse, finger or pen. HTML drag-and-drop is unreliable on touch, so this follows pointers.
/** @import { Point } from "../core/layout.js" */
/** @import { Op } from "../net/protocol.js" */
/** @import { Board, Card } from "./board.js" */
import { aimAt } from "../core/aim.js";
import { closest } from "../ui/dom.js";
import { showSigns } from "./corners.js";

const THRESHOLD = 8;

/**
 * @typedef {object} Grip
 * @property {number} pointer
 * @property {number} place
 * @property {Card} card
 * @property {Point} start where the pointer went down
 * @property {Point} home where the card lay
 * @property {(event: PointerEvent) => Point} locate on the board, which may stand upside down
 * @property {"down" | "lifted" | "cancelled"} phase
 * @property {number | null} target
 * @property {Op | null} op
 *
 * @typedef {object} Handlers
 * @property {() => string | null} operators those on offer, or null while cards cannot be moved
 * @property {(held: number, op: Op | null, target: number) => void} dropped
 * @property {() => void} released the card was let go without a drop
 */

/**
 * Set on the face itself, since a custom property would restyle every pip.
 * @param {Card} card @param {string} origin
 */
function pivot(card, origin) {
  const face = card.button.firstElementChild;
  if (face instanceof HTMLElement) face.style.transformOrigin = origin;
}

export class Drag {
  /** @type {Grip | null} */
  #grip = null;
  #corners;
  #board;
  #handlers;

  /**
   * @param {Board} board @param {HTMLElement} corners @param {Handlers} handlers @param {AbortSignal} signal
   */
  constructor(board, corners, handlers, signal) {
    this.#corners = corners;
    this.#board = board;
    this.#handlers = handlers;
    // In the capture phase, so that a drop is known before it could count as a tap.
    const options = { signal, capture: true };
    board.element.addEventListener("pointerdown", (event) => this.#press(event), options);
    addEventListener("pointermove", (event) => this.#follow(event), options);
    addEventListener("pointerup", (event) => this.#release(event), options);
    addEventListener(
      "pointercancel",
      (event) => event.pointerId === this.#grip?.pointer && this.cancel(),
      options,
    );
    addEventListener("blur", () => this.cancel(), { signal });
    signal.addEventListener("abort", () => (this.#corners.hidden = true));
  }

  get isHolding() {
    return this.#grip?.phase === "lifted";
  }

  /** Put a held card back. */
  cancel() {
    if (!this.#grip || this.#grip.phase === "cancelled") return;
    this.#letGo(this.#grip);
    this.#handlers.released();
  }

  /** End a drag whose card has left the table. */
  prune() {
    const grip = this.#grip;
    if (grip && this.#board.cards.get(grip.place) !== grip.card) this.#letGo(grip);
  }

  /** @param {Grip} grip */
  #lift(grip) {
    const { card, start, home } = grip;
    grip.phase = "lifted";
    this.#corners.hidden = true;
    this.#corners.classList.remove("resting");
    card.button.classList.add("held");
    pivot(card, `calc(50% + ${start.x - home.x}px) calc(50% + ${start.y - home.y}px)`);
  }

  /** @param {Grip} grip */
  #letGo(grip) {
    grip.phase = "cancelled";
    grip.card.button.classList.remove("held", "aiming");
    pivot(grip.card, "");
    this.#corners.hidden = true;
  }

  /** @param {PointerEvent} event */
  #press(event) {
    const place = Number(closest(event, "[data-card]")?.dataset.place);
    const card = this.#board.cards.get(place);
    if (!card || event.button || this.#grip?.phase === "lifted" || !this.#handlers.operators()) return;
    const frame = this.#board.element.getBoundingClientRect();
    const isTurned = Boolean(closest(event, ".turned"));
    /** @param {PointerEvent} at */
    const locate = ({ clientX: x, clientY: y }) =>
      isTurned ? { x: frame.right - x, y: frame.bottom - y } : { x: x - frame.x, y: y - frame.y };
    const start = locate(event);
    this.#grip = {
      pointer: event.pointerId,
      place,
      card,
      start,
      home: card.at,
      locate,
      phase: "down",
      target: null,
      op: null,
    };
  }

  /** @param {PointerEvent} event */
  #follow(event) {
    const grip = this.#grip;
    if (event.pointerId !== grip?.pointer || grip.phase === "cancelled") return;
    const point = grip.locate(event);
    const [dx, dy] = [point.x - grip.start.x, point.y - grip.start.y];
    if (grip.phase === "down" && Math.hypot(dx, dy) < THRESHOLD) return;
    if (grip.phase === "down") this.#lift(grip);
    this.#board.put(grip.card, { x: grip.home.x + dx, y: grip.home.y + dy });
    this.#aim(grip, point);
  }

  /** @param {PointerEvent} event */
  #release(event) {
    const grip = this.#grip;
    if (event.pointerId !== grip?.pointer) return;
    this.#follow(event);
    this.#grip = null;
    const { phase, place, op, target, card, home } = grip;
    if (phase === "down") return;
    // A hurried tap slides a little. It is still a tap if the card has hardly left its place.
    const slid = Math.hypot(card.at.x - home.x, card.at.y - home.y) < 3 * THRESHOLD;
    if (phase === "cancelled" || target !== null || !slid) event.preventDefault();
    this.#letGo(grip);
    if (phase === "lifted" && target !== null && this.#handlers.operators())
      this.#handlers.dropped(place, op, target);
    else this.#handlers.released();
  }

  /** @param {Grip} grip @param {Point} point */
  #aim(grip, point) {
    const { layout, cards } = this.#board;
    const offered = this.#handlers.operators() ?? "";
    const others = [...cards.keys()].filter((place) => place !== grip.place);
    const aim = aimAt(point, layout, { others, operators: offered, target: grip.target });
    if (aim.target === grip.target && aim.op === grip.op) return;
    Object.assign(grip, aim);
    grip.card.button.classList.toggle("aiming", grip.target !== null);
    grip.card.button.dataset.aim = grip.op ?? "";
    if (grip.target === null) this.#corners.hidden = true;
    else showSigns(this.#corners, layout, layout.places[grip.target], offered, grip.op);
  }
}
