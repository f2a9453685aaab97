// Plays a solution out on the cards, by itself or a step at a time, forwards and back.
/** @import { Play } from "../net/protocol.js" */

const BEAT_MS = 900;

export class Playback {
  /** Each play takes two beats: its cards are marked, then they combine. */
  #beat;
  #timer = 0;
  #changed;

  /**
   * @param {Play[]} plays @param {{ from?: number, text?: string, pace?: number }} how
   * @param {() => void} changed
   */
  constructor(plays, { from = 0, text = "", pace = 1 }, changed) {
    this.all = plays;
    this.text = text;
    this.#beat = 2 * from;
    this.#changed = changed;
    if (pace) this.#timer = setInterval(() => this.#show(this.#beat + 1), BEAT_MS * pace);
  }

  get plays() {
    return this.all.slice(0, Math.floor(this.#beat / 2));
  }

  /** The play that is about to be made. */
  get coming() {
    return this.#beat % 2 ? this.all[this.plays.length] : undefined;
  }

  /** A hint has plays, and no printed way. */
  get isHint() {
    return !this.text;
  }

  get isAtEnd() {
    return this.plays.length === this.all.length;
  }

  stop() {
    clearInterval(this.#timer);
  }

  /** @param {number} by */
  step(by) {
    this.stop();
    this.#show(2 * Math.max(0, this.plays.length + by));
  }

  /** @param {number} beat */
  #show(beat) {
    this.#beat = Math.min(beat, 2 * this.all.length);
    if (this.isAtEnd) this.stop();
    this.#changed();
  }
}
