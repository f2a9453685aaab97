// The card table that every mode plays on. A view says what surrounds it by returning a Scene.
/** @import { Message, Op, Refusal, State } from "../types.js" */
/** @import { Action } from "./actions.js" */
import { announce, byId, closest, html, nothing, render } from "../dom.js";
import { remember } from "../preferences.js";
import { _ } from "../text.js";
import { actionButton } from "./actions.js";
import { AnswerBox } from "./answer-box.js";
import { Board } from "./board.js";
import { Clock } from "./clock.js";
import { Drag } from "./drag.js";
import { spoken } from "./fraction.js";
import { Game } from "./game.js";
import { showHelp } from "./help.js";
import { listenToKeys } from "./keys.js";
import { complaint, guidance, stepLine } from "./notes.js";
import { onPress } from "./press.js";
import { Selection } from "./selection.js";

/**
 * @typedef {object} Scene
 * @property {unknown} [start] left of the clock
 * @property {unknown} [end] right of the clock
 * @property {unknown} [note] under the cards, when the table itself has nothing to say
 * @property {Action[]} [actions] after undo, swap and start over
 * @property {Action[]} [outcome] in place of the operators, once the hand is over
 * @property {Action[]} [shortcuts] keys without a button
 *
 * @typedef {object} View
 * @property {() => Message} opening
 * @property {(state: State) => Scene} scene
 * @property {(state: State, before: State | null) => void} [arrived]
 * @property {(refusal: Refusal, message: Message) => void} [refused]
 */

const DOUBLE_ENTER_MS = 400;

export class Table {
  element = byId("table");
  /** @type {unknown} */
  #complaint = null;
  /** @type {State | null} */
  #before = null;
  /** @type {Scene} */
  #scene = {};
  #wonAt = 0;
  #view;
  #drag;

  /** @param {View} view @param {AbortSignal} signal */
  constructor(view, signal) {
    this.#view = view;
    this.clock = new Clock(signal);
    this.board = new Board(signal);
    this.game = new Game(
      {
        opening: () => view.opening(),
        arrived: (state) => this.#arrived(state),
        refused: (refusal, message) => this.#refused(refusal, message),
        ticked: (reading) => this.clock.set(reading, true),
        changed: () => this.draw(),
      },
      signal,
    );
    this.selection = new Selection(this.game);
    this.box = new AnswerBox(
      { submitted: (text) => this.#submit(text), left: () => this.board.focus(0) },
      signal,
    );
    this.#drag = new Drag(
      this.board,
      {
        operators: () => (this.game.isPlayable ? (this.game.state?.deal?.rules.operators ?? null) : null),
        dropped: (held, op, target) => this.#input(() => this.selection.drop(held, op, target)),
        released: () => this.draw(),
      },
      signal,
    );
    this.#listen(signal);
    this.draw();
  }

  /** @param {AbortSignal} signal */
  #listen(signal) {
    /** @param {number} place */
    const card = (place) => this.#input(() => this.selection.chooseCard(place));
    /** @param {Op} op */
    const operator = (op) =>
      this.#input(() => {
        if (this.selection.left === null) this.#complaint = _("Choose a card first.");
        this.selection.chooseOperator(op);
      });
    onPress(this.board.element, "[data-card]", (pressed) => card(Number(pressed.dataset.place)), signal);
    onPress(
      byId("operators"),
      "[data-op]",
      (pressed) => operator(/** @type {Op} */ (pressed.dataset.op)),
      signal,
    );
    listenToKeys({ card, operator, actions: () => this.#allActions() }, signal);
    this.board.element.addEventListener(
      "pointerdown",
      (event) => closest(event, "button") ?? this.#putBack(),
      { signal },
    );
    byId("help").addEventListener("click", () => showHelp(this.#allActions()), { signal });
  }

  /** @param {() => void} change */
  #input(change) {
    if (!this.game.isPlayable) return;
    this.#complaint = null;
    change();
    this.draw();
  }

  #putBack() {
    this.#drag.cancel();
    this.#input(() => this.selection.reset());
  }

  /** @param {string} text */
  #submit(text) {
    const onward = this.#scene.outcome?.find((action) => action.primary);
    if (!onward) this.#input(() => this.game.answer(text));
    else if (performance.now() - this.#wonAt > DOUBLE_ENTER_MS) onward.run();
  }

  /** @returns {Action[]} */
  #tableActions() {
    const { game, selection } = this;
    const untouched = !game.isPlayable || !game.plays.length;
    /** @param {() => void} change */
    const edit = (change) => () =>
      this.#input(() => {
        change();
        selection.reset(game.plays.at(-1)?.right);
      });
    return [
      {
        name: "undo",
        icon: "undo",
        label: _("Undo"),
        keys: ["u", "z", "Backspace"],
        disabled: untouched,
        run: edit(() => game.undo()),
      },
      {
        name: "swap",
        icon: "swap",
        label: _("Swap"),
        keys: ["s"],
        disabled: !game.canSwap,
        run: edit(() => game.swap()),
      },
      {
        name: "restart",
        icon: "restart",
        label: _("Start over"),
        keys: ["r"],
        disabled: untouched,
        run: edit(() => game.restart()),
      },
    ];
  }

  /** @returns {Action[]} */
  #allActions() {
    const { actions = [], outcome = [], shortcuts = [] } = this.#scene;
    return [
      ...outcome,
      ...this.#tableActions(),
      ...actions,
      ...shortcuts,
      { name: "type", label: _("Type an answer"), keys: ["t"], run: () => this.box.input.focus() },
      { name: "clear", label: _("Put the card back"), keys: ["Escape"], run: () => this.#putBack() },
      { name: "help", label: _("Show these keys"), keys: ["?"], run: () => showHelp(this.#allActions()) },
    ];
  }

  /** @param {State} state */
  #arrived(state) {
    const before = this.#before;
    this.#before = state;
    this.clock.set(state.clock, state.clock.running);
    if (state.deal?.name !== before?.deal?.name) {
      this.selection.reset();
      this.box.clear();
      this.#complaint = null;
      if (state.deal) announce(_("New hand: {cards}.", { cards: state.deal.cards.join(", ") }));
    } else if (state.status === "playing" && state.rev !== before?.rev) {
      const values = [...(this.game.position?.piles.values() ?? [])].map((pile) => spoken(pile.value));
      announce(_("On the table: {cards}.", { cards: values.join(", ") }));
    }
    if (before && state.solved > before.solved) {
      this.#wonAt = performance.now();
      this.box.clear();
      this.board.celebrate();
      remember("taught", "yes");
    }
    this.#view.arrived?.(state, before);
  }

  /** @param {Refusal} refusal @param {Message} message */
  #refused(refusal, message) {
    this.#complaint = complaint(refusal, message.text);
    if (typeof message.text === "string") this.box.refuse(refusal, message.text);
    this.#view.refused?.(refusal, message);
  }

  draw() {
    const { game, selection } = this;
    const { state, position } = game;
    const hadFocus = this.element.contains(document.activeElement);
    selection.prune();
    const scene = (this.#scene = state ? this.#view.scene(state) : {});
    const deal = state?.deal ?? null;
    this.element.dataset.status = state?.status ?? "waiting";
    this.board.draw({
      deal,
      count: deal?.cards.length ?? 4,
      plays: game.plays,
      chosen: selection,
      won: state?.status === "solved",
    });
    this.#drag.prune();
    const guide =
      position && deal && game.isPlayable ? guidance(position, selection, deal.rules.target) : nothing;
    render(this.#complaint ?? (guide === nothing ? scene.note : guide) ?? nothing, byId("note"));
    render(position?.steps.map(stepLine) ?? nothing, byId("steps"));
    render(scene.start ?? nothing, byId("hud-start"));
    render(scene.end ?? nothing, byId("hud-end"));
    this.#drawControls(scene, position?.piles.size === 1 && game.isPlayable);
    if (hadFocus) this.#keepFocus();
  }

  /** @param {Scene} scene @param {boolean} stuck one card is left, and it is not the target */
  #drawControls(scene, stuck) {
    const actions = this.#tableActions();
    const outcome = scene.outcome ?? (stuck ? [{ ...actions[0], name: "undo-last", primary: true }] : null);
    const allowed = this.game.state?.deal?.rules.operators ?? "+-*/";
    for (const button of byId("operators").querySelectorAll("button")) {
      button.setAttribute("aria-pressed", String(button.dataset.op === this.selection.op));
      button.classList.toggle("left-out", !allowed.includes(button.dataset.op ?? ""));
    }
    byId("operators").hidden = outcome !== null;
    byId("outcome").hidden = outcome === null;
    render(outcome?.map(actionButton) ?? nothing, byId("outcome"));
    render(html`${[...actions, ...(scene.actions ?? [])].map(actionButton)}`, byId("actions"));
  }

  /** Move the focus on if what had it has gone, or is a card that can no longer be played. */
  #keepFocus() {
    const focused = document.activeElement;
    const onward = byId("outcome").querySelector(".primary");
    const isSpent = onward && this.board.element.contains(focused);
    if (this.element.contains(focused) && focused?.getClientRects().length && !isSpent) return;
    if (onward instanceof HTMLElement) onward.focus();
    else this.board.focus(this.selection.left ?? 0);
  }
}
