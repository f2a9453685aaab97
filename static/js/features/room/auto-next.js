// Rounds that go on by themselves: the ways, then the scores, then the next hand.
/** @import { Table } from "../../table/table.js" */
/** @import { Action } from "../../ui/actions.js" */
import { isDialogOpen } from "../../ui/dialog.js";
import { _ } from "../../ui/text.js";

const SECONDS_A_SCREEN = 7;

export class AutoNext {
  /** @type {Table["playback"]} one that started by itself, and so is no sign that the host wants to stay */
  ownPlayback = null;
  #left = 0;
  #timer = 0;
  #table;

  /** @param {Table} table @param {AbortSignal} signal */
  constructor(table, signal) {
    this.#table = table;
    signal.addEventListener("abort", () => this.stop());
  }

  /** It counts down, and stands still while a dialog is open. @param {() => void} goOn */
  start(goOn) {
    this.stop();
    this.#left = SECONDS_A_SCREEN;
    this.#timer = setInterval(() => {
      if (isDialogOpen()) return;
      const { playback } = this.#table;
      if (playback && playback !== this.ownPlayback) return this.hold();
      if (--this.#left > 0) return this.#table.draw();
      this.stop();
      goOn();
    }, 1000);
  }

  stop() {
    clearInterval(this.#timer);
    this.#left = 0;
  }

  /** The server tells the host's other tabs, and this one after a reload. */
  hold() {
    if (!this.#left) return;
    this.stop();
    this.#table.game.send({ type: "hold" });
  }

  /** The button that holds it, while it runs. @returns {Action[]} */
  get actions() {
    const run = () => this.hold();
    const label = _("Hold ({n})", { n: this.#left });
    return this.#left ? [{ name: "hold", icon: "pause", label, keys: ["p", "b", "."], run }] : [];
  }
}
