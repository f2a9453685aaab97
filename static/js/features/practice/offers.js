// What practice offers beside the cards. Each picture is fetched when it is first wanted.
/** @import { PackName, PracticeState as State } from "../../net/protocol.js" */
/** @import { Call } from "../../parts/pupil/waiting.js" */
/** @import { Table } from "../../table/table.js" */
import { isNewDeal } from "../../core/changes.js";
import { isSameSetup, STANDARD } from "../../core/setup.js";
import { isNewcomer } from "../../table/age.js";
import { html } from "../../ui/dom.js";
import { ifLoaded, whenLoaded } from "../../ui/when-loaded.js";

const SMALLEST = "make-10";

export class Offers {
  /** @type {Call | null} what a pupil's class has waiting */
  call = null;
  /** @type {unknown} */
  dailyChip;
  /** @type {((state: State, before: State) => void) | undefined} */
  #tellChip;
  /** @type {unknown} */
  #callPicture;
  #isLoading = false;
  /** @type {typeof import("./pack-offer.js").packOffer | undefined} */
  #packOffer;
  #hasMissed = false;
  #table;
  #take;

  /** @param {Table} table @param {(pack: PackName) => void} take @param {AbortSignal} signal */
  constructor(table, take, signal) {
    this.#table = table;
    this.#take = take;
    if (document.body.dataset.className) this.#watchClass(signal);
  }

  /** Note a wrong total, a skip or giving up. @param {State} state @param {State | null} before */
  arrived(state, before) {
    const { game } = this.#table;
    const isWrong = state.status === "playing" && game.position?.piles.size === 1 && !game.looksWon;
    const hasSkipped = before?.status === "playing" && isNewDeal(state, before);
    this.#hasMissed ||= isWrong || hasSkipped || state.status === "over";
    if (before) this.#tellChip?.(state, before);
  }

  /** @param {AbortSignal} signal */
  async watchDaily(signal) {
    this.dailyChip = html`<i></i>`;
    const { watchDaily } = await ifLoaded(import("./daily-chip.js"));
    this.#tellChip = watchDaily(
      signal,
      (chip) => {
        this.dailyChip = chip;
        this.#table.draw();
      },
      this.dailyChip,
    );
  }

  /** @param {State} state */
  picture(state) {
    // Whoever has chosen a pack, or has been given one, is not sent back to the smallest.
    const isLost =
      this.#hasMissed &&
      isNewcomer(state) &&
      !document.body.dataset.setup &&
      isSameSetup(state.setup, STANDARD);
    const pack = isLost ? SMALLEST : state.offer;
    if (this.call || !pack) return this.#callPicture;
    if (!this.#isLoading) this.#loadPackOffer();
    return this.#packOffer?.(pack, () => this.#take(pack));
  }

  async #loadPackOffer() {
    this.#isLoading = true;
    this.#packOffer = (await ifLoaded(import("./pack-offer.js"))).packOffer;
    this.#table.draw();
  }

  /** @param {AbortSignal} signal */
  async #watchClass(signal) {
    const { watchWaiting, callOffer } = await whenLoaded(import("../../parts/pupil/waiting.js"));
    watchWaiting(signal, (call) => {
      this.call = call;
      this.#callPicture = call && callOffer(call);
      this.#table.draw();
    });
  }
}
