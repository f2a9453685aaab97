// Shows the server's clock, and runs on between its ticks.
/** @import { Reading } from "../core/messages.js" */
import { announce } from "../ui/dom.js";
import { sound } from "../ui/sound.js";
import { _, minutes } from "../ui/text.js";

const URGENT_SECONDS = 10;

/** @param {number} before @param {number} seconds */
function warn(before, seconds) {
  if (seconds <= 5 && seconds < before) sound(seconds ? "countdown" : "end");
  if ([30, URGENT_SECONDS].some((mark) => before > mark && seconds <= mark && seconds > 0))
    announce(_("{n} seconds left", { n: seconds }));
}

export class Clock {
  /** @type {Reading} */
  #reading = { elapsed_ms: 0, remaining_ms: null };
  #readAt = 0;
  #running = false;
  #timer = 0;

  #shown = -1;
  #secondPassed;

  /** @param {HTMLElement} element @param {() => void} secondPassed @param {AbortSignal} signal */
  constructor(element, secondPassed, signal) {
    this.element = element;
    this.#secondPassed = secondPassed;
    this.#draw();
    signal.addEventListener("abort", () => clearTimeout(this.#timer));
  }

  /** @returns {Reading} */
  get now() {
    const since = this.#running ? performance.now() - this.#readAt : 0;
    const { elapsed_ms: elapsed, remaining_ms: remaining } = this.#reading;
    return {
      elapsed_ms: elapsed + since,
      remaining_ms: remaining === null ? null : Math.max(0, remaining - since),
    };
  }

  /** @param {Reading} reading @param {boolean} running */
  set(reading, running) {
    const ours = this.now;
    const lag = ours.elapsed_ms - reading.elapsed_ms;
    const sameLimit = Math.abs(lag + (ours.remaining_ms ?? NaN) - (reading.remaining_ms ?? NaN)) < 5;
    const noLimit = ours.remaining_ms === null && reading.remaining_ms === null;
    // A tick that was held up on the way must not make the seconds stutter.
    if (running && this.#running && lag > 0 && lag < 300 && (sameLimit || noLimit)) return;
    this.#reading = reading;
    this.#readAt = performance.now();
    this.#running = running;
    this.#draw();
  }

  #draw() {
    clearTimeout(this.#timer);
    const { elapsed_ms: elapsed, remaining_ms: remaining } = this.now;
    const seconds = remaining === null ? Math.floor(elapsed / 1000) : Math.ceil(remaining / 1000);
    const isCountingDown = this.#running && remaining !== null;
    this.element.classList.toggle("urgent", isCountingDown && seconds <= URGENT_SECONDS);
    if (seconds !== this.#shown) {
      this.element.textContent = minutes(seconds);
      if (isCountingDown) warn(this.#shown, seconds);
      this.#shown = seconds;
      if (this.#running) this.#secondPassed();
    }
    if (!this.#running || remaining === 0) return;
    this.#timer = setTimeout(
      () => this.#draw(),
      2 + (remaining === null ? 1000 - (elapsed % 1000) : remaining % 1000),
    );
  }
}
