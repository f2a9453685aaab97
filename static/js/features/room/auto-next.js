// Rounds that go on by themselves. The server deals; this counts down, turns to the scores, and holds.
/** @import { Table } from "../../table/table.js" */
/** @import { Action } from "../../ui/actions.js" */
import { isDialogOpen } from "../../ui/dialog.js";
import { _ } from "../../ui/text.js";

const SCORES_SECONDS = 7;
const LAST_CALL_SECONDS = 2; // time enough for a hold to reach the server
const LOOK_MS = 200;

export class AutoNext {
  /** @type {Table["playback"]} one that started by itself, and so is no sign that the host wants to stay */
  ownPlayback = null;
  #left = 0;
  #timer = 0;
  #table;
  #showScores;

  /** @param {Table} table @param {() => void} showScores @param {AbortSignal} signal */
  constructor(table, showScores, signal) {
    this.#table = table;
    this.#showScores = showScores;
    signal.addEventListener("abort", () => this.follow(null));
  }

  /** @param {number | null} ms until the server goes on, or null if it will not */
  follow(ms) {
    clearInterval(this.#timer);
    this.#left = 0;
    if (ms === null) return;
    const endsAt = performance.now() + ms;
    const secondsLeft = () => Math.max(1, Math.ceil((endsAt - performance.now()) / 1000));
    this.#left = secondsLeft();
    this.#timer = setInterval(() => this.#count(secondsLeft()), LOOK_MS);
  }

  /** @param {number} left */
  #count(left) {
    const { playback } = this.#table;
    const isBusy = isDialogOpen() && left <= LAST_CALL_SECONDS;
    if (isBusy || (playback && playback !== this.ownPlayback)) return this.hold();
    if (left === this.#left) return;
    this.#left = left;
    if (left <= SCORES_SECONDS) this.#showScores();
    this.#table.draw();
  }

  hold() {
    if (!this.#left) return;
    this.follow(null);
    this.#table.game.send({ type: "hold" });
  }

  /** The button that holds it, while it runs. @returns {Action[]} */
  get actions() {
    const run = () => this.hold();
    const label = _("Hold ({n})", { n: this.#left });
    return this.#left ? [{ name: "hold", icon: "pause", label, keys: ["p", "b", "."], run }] : [];
  }
}
