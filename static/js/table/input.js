// Turns taps, drags, keys and typed answers into changes to a table's selection and game.
/** @import { Op } from "../net/protocol.js" */
/** @import { Table } from "./table.js" */
import { ValueKeys } from "../core/value-keys.js";
import { closest } from "../ui/dom.js";
import { sound } from "../ui/sound.js";
import { _, pretty } from "../ui/text.js";
import { keyActions } from "./buttons.js";
import { showSigns } from "./corners.js";
import { Drag } from "./drag.js";
import { drawCards } from "./draw.js";
import { listenToKeys } from "./keys.js";
import { clickAmongFingers, onPress } from "./press.js";

const DOUBLE_ENTER_MS = 400;

export class Input {
  /** True during a change, which draws the table itself when it is done. */
  isBusy = false;
  /** On a busy device a key can wait in line behind the next hand, which it was not meant for. */
  dealtAt = 0;
  #valueKeys;
  #submittedAt = -Infinity;
  #table;

  /** @param {Table} table @param {HTMLElement | Window} keysFrom @param {AbortSignal} signal */
  constructor(table, keysFrom, signal) {
    this.#table = table;
    this.#valueKeys = new ValueKeys(
      table.game,
      table.selection,
      (place) => this.chooseCard(place),
      () => this.chooseOperator("-"),
    );
    const { root, board, corners, operators, input } = table.elements;
    this.drag = new Drag(
      table.board,
      corners,
      {
        operators: () => this.#operatorsToDropOn(),
        dropped: (held, op, target) => this.apply(() => table.selection.drop(held, op, target)),
        released: () => table.draw(),
      },
      signal,
    );
    clickAmongFingers(table.elements.root, "[data-action]", signal);
    onPress(board, "[data-card]", ({ dataset }) => this.chooseCard(Number(dataset.place)), signal);
    onPress(
      operators,
      "[data-op]",
      ({ dataset }) => this.chooseOperator(/** @type {Op} */ (dataset.op)),
      signal,
    );
    onPress(
      corners,
      "[data-corner]",
      ({ dataset }) => this.chooseOperator(/** @type {Op} */ (dataset.corner)),
      signal,
    );
    root.addEventListener(
      "pointerdown",
      (event) => {
        const letsGo = closest(event, ".board") || table.selection.right !== null;
        if (letsGo && !closest(event, "button, [data-corner]")) this.putBack();
      },
      { signal },
    );
    // After the board's own observer, which has laid the cards out again.
    const observer = new ResizeObserver(() => this.drawPairSigns());
    observer.observe(board);
    signal.addEventListener("abort", () => observer.disconnect());
    // The Enter that sent a right answer may bounce, and the focus is then on the way to the next hand.
    root.addEventListener(
      "keydown",
      (event) => {
        if (event.key !== "Enter" || event.timeStamp - this.#submittedAt > DOUBLE_ENTER_MS) return;
        if (event.target === input) return;
        event.preventDefault();
        event.stopPropagation();
      },
      { signal, capture: true },
    );
    listenToKeys(
      root,
      keysFrom,
      {
        card: (place) => this.chooseCard(place),
        value: (key) => table.canPlay && this.#valueKeys.press(key, performance.now()),
        goesOn: (key) => this.#valueKeys.takes(key, performance.now()),
        isLate: ({ timeStamp }) => timeStamp < this.dealtAt,
        operator: (op) => this.chooseOperator(op),
        actions: () => keyActions(table),
        box: () => (table.scene.writing && !table.scene.outcome ? input : null),
      },
      signal,
    );
  }

  /** Make a player's change to the cards, if they may be moved. @param {() => void} change */
  apply(change) {
    const table = this.#table;
    this.#valueKeys.endNumber();
    if (!table.canPlay) return;
    table.remark = null;
    table.endPlayback();
    const made = table.game.plays.length;
    this.isBusy = true;
    change();
    this.isBusy = false;
    if (table.game.plays.length <= made) return table.draw();
    // On a slow phone the words and buttons cost a frame, so a move's cards are painted ahead of them.
    table.selection.prune();
    drawCards(table);
    this.drawPairSigns();
    requestAnimationFrame(() => setTimeout(() => table.draw()));
  }

  /** A pair that was dropped with no sign keeps the signs around it. */
  drawPairSigns() {
    const { elements, board, selection } = this.#table;
    if (this.drag.isHolding) return;
    const [held, under] = [selection.left, selection.right].map((place) => board.cards.get(place ?? -1)?.at);
    const offered = this.#operatorsToDropOn();
    elements.corners.hidden = true;
    elements.corners.classList.toggle("resting", Boolean(held && under));
    if (held && under && offered)
      showSigns(elements.corners, board.layout, { x: (held.x + under.x) / 2, y: under.y }, offered, null);
  }

  putBack() {
    this.drag.cancel();
    this.apply(() => this.#table.selection.reset());
  }

  /** Enter in an empty box presses the main button. @param {string} text */
  submit(text) {
    const table = this.#table;
    if (text.trim()) {
      table.remark = null;
      this.#submittedAt = performance.now();
      table.game.answer(text);
    } else if (performance.now() - this.#submittedAt > DOUBLE_ENTER_MS) {
      table.scene.outcome?.find((action) => action.primary)?.run();
    }
  }

  /** @param {number} place */
  chooseCard(place) {
    const { scene, box, game, selection } = this.#table;
    if (scene.writing) box.insertCard(game.state?.deal?.cards[place]);
    else {
      if (this.#table.canPlay && !selection.op) sound("card");
      this.apply(() => selection.chooseCard(place));
    }
  }

  /** @param {Op} op */
  chooseOperator(op) {
    const { scene, box, selection } = this.#table;
    if (scene.writing) return box.insert(pretty(op));
    this.apply(() => {
      if (selection.left === null) this.#table.remark = _("Choose a card first.");
      selection.chooseOperator(op);
    });
  }

  #operatorsToDropOn() {
    const { canPlay, playback, scene, game } = this.#table;
    return canPlay && !playback && !scene.writing ? (game.state?.deal?.rules.operators ?? null) : null;
  }
}
