// The card table that every mode plays on. A view says what surrounds it by returning a Scene.
/** @import { Message, Op, Play, Refusal, State } from "../types.js" */
/** @import { Action } from "./actions.js" */
/** @import { Scene, View } from "./scene.js" */
import { byId, closest } from "../dom.js";
import { recall, remember } from "../preferences.js";
import { sound } from "../sound.js";
import { stage } from "../stage.js";
import { _, pretty } from "../text.js";
import { AnswerBox } from "./answer-box.js";
import { Board } from "./board.js";
import { Clock } from "./clock.js";
import { Drag } from "./drag.js";
import { drawControls, drawFrame, drawWords } from "./draw.js";
import { edits, keypad } from "./edits.js";
import { isFocusInView, keepFocus } from "./focus.js";
import { Game } from "./game.js";
import { offerKeys, showHelp } from "./help.js";
import { listenToKeys } from "./keys.js";
import { complaint, guidance, hintNote, narrate, telling } from "./notes.js";
import { Playback } from "./playback.js";
import { playsOf, position } from "./position.js";
import { onPress } from "./press.js";
import { Selection } from "./selection.js";

const DOUBLE_ENTER_MS = 400;
const NO_MARKS = { left: null, op: null, right: null };

/** @param {State} state @param {State} before */
function isWin(state, before) {
  const isFreshFind = state.status === "solved" && (state.found?.length ?? 0) > (before.found?.length ?? 0);
  return state.solved > before.solved || (isFreshFind && state.deal?.name === before.deal?.name);
}

export class Table {
  /** @type {Playback | null} */
  playback = null;
  /** @type {unknown} stays under the cards until the next input */
  remark = null;
  /** @type {State | null} */
  #before = null;
  /** @type {Scene} */
  #scene = {};
  #wonAt = 0;
  #isTakingInput = false;
  #signal;
  #view;
  #drag;

  /** @param {View} view @param {AbortSignal} signal */
  constructor(view, signal) {
    this.#view = view;
    this.#signal = signal;
    stage(undefined);
    this.clock = new Clock(() => view.secondPassed?.(), signal);
    this.board = new Board(signal);
    this.game = new Game(
      {
        opening: (last) => view.opening(last),
        arrived: (state) => this.#arrived(state),
        refused: (refusal, message) => this.#refused(refusal, message),
        ticked: (reading) => this.clock.set(reading, true),
        changed: () => this.#isTakingInput || this.draw(),
      },
      signal,
    );
    this.selection = new Selection(this.game);
    this.box = new AnswerBox(
      { submitted: (text) => this.#submit(text), left: () => this.#leaveBox() },
      signal,
    );
    this.#drag = new Drag(
      this.board,
      {
        operators: () =>
          this.#canPlay && !this.playback && !this.#scene.writing
            ? (this.game.state?.deal?.rules.operators ?? null)
            : null,
        dropped: (held, op, target) => this.#input(() => this.selection.drop(held, op, target)),
        released: () => this.draw(),
      },
      signal,
    );
    this.#listen(signal);
    signal.addEventListener("abort", () => this.playback?.stop());
    // After the view's `open` has returned, since its scene refers to this table.
    queueMicrotask(() => this.draw());
  }

  /** Show a printed expression on the cards, step by step. @param {string} text @param {number} [pace] 0 waits for keys */
  playOut(text, pace) {
    this.#play(playsOf(text, this.game.state?.deal?.cards ?? []), { text, pace });
  }

  endPlayback() {
    this.playback?.stop();
    this.playback = null;
  }

  /** @param {Play[]} plays @param {{ from?: number, text?: string, pace?: number }} how */
  #play(plays, how) {
    this.endPlayback();
    this.remark = null;
    this.playback = new Playback(plays, how, () => this.draw());
    this.draw();
  }

  /** @param {AbortSignal} signal */
  #listen(signal) {
    /** @param {number} place */
    const card = (place) => {
      if (this.#scene.writing) this.box.insert(`${this.game.state?.deal?.cards[place] ?? ""}`);
      else this.#input(() => this.selection.chooseCard(place));
    };
    /** @param {Op} op */
    const operator = (op) => {
      if (this.#scene.writing) return this.box.insert(pretty(op));
      this.#input(() => {
        if (this.selection.left === null) this.remark = _("Choose a card first.");
        this.selection.chooseOperator(op);
      });
    };
    onPress(this.board.element, "[data-card]", (pressed) => card(Number(pressed.dataset.place)), signal);
    onPress(
      byId("operators"),
      "[data-op]",
      (pressed) => operator(/** @type {Op} */ (pressed.dataset.op)),
      signal,
    );
    listenToKeys(
      {
        card,
        operator,
        actions: () => this.#allActions(),
        box: () => (this.#scene.writing && !this.#scene.outcome ? this.box.input : null),
      },
      signal,
    );
    this.board.element.addEventListener(
      "pointerdown",
      (event) => closest(event, "button") ?? this.#putBack(),
      { signal },
    );
    addEventListener("preference", () => this.draw(), { signal });
    offerKeys(() => this.#allActions(), signal);
  }

  get #canPlay() {
    return this.game.isPlayable && !this.#scene.watching && !this.#scene.frozen;
  }

  /** @param {() => void} change */
  #input(change) {
    if (!this.#canPlay) return;
    this.remark = null;
    this.endPlayback();
    const made = this.game.plays.length;
    // On a slow phone the words and buttons cost a frame, so a move's cards are painted ahead of them.
    this.#isTakingInput = true;
    change();
    this.#isTakingInput = false;
    if (this.game.plays.length <= made) return this.draw();
    this.selection.prune();
    this.#drawCards();
    requestAnimationFrame(() => setTimeout(() => this.draw()));
  }

  #leaveBox() {
    this.#view.leftBox?.();
    this.board.focus(0);
  }

  #putBack() {
    this.#drag.cancel();
    this.#input(() => this.selection.reset());
  }

  /** @param {string} text */
  #submit(text) {
    const onward = this.#scene.outcome?.find((action) => action.primary);
    if (text.trim()) {
      this.remark = null;
      this.game.answer(text);
    } else if (performance.now() - this.#wonAt > DOUBLE_ENTER_MS) onward?.run();
  }

  #edits() {
    if (this.#scene.watching) return [];
    return this.#scene.writing
      ? keypad(this.box)
      : edits(this.game, this.selection, (change) => this.#input(change));
  }

  /** @returns {Action[] | undefined} */
  #outcome() {
    const done = () => {
      this.endPlayback();
      this.draw();
    };
    const isStuck = this.game.isPlayable && !this.#scene.writing && this.game.position?.piles.size === 1;
    const undo = isStuck ? [{ ...this.#edits()[0], name: "undo-last", primary: true }] : undefined;
    return this.playback?.actions(done) ?? this.#scene.outcome ?? undo;
  }

  /** @returns {Action[]} */
  #allActions() {
    const { actions = [], shortcuts = [], page } = this.#scene;
    const help = { name: "help", label: _("Show these keys"), keys: ["?"], run: () => showHelp() };
    if (page) return [...shortcuts, help];
    return [
      ...shortcuts,
      ...(this.#outcome() ?? []),
      ...this.#edits(),
      ...actions,
      { name: "type", label: _("Type an answer"), keys: ["t"], run: () => this.box.input.focus() },
      { name: "clear", label: _("Put the card back"), keys: ["Escape"], run: () => this.#putBack() },
      help,
    ];
  }

  /** @param {State} state */
  #arrived(state) {
    const before = this.#before;
    this.#before = state;
    this.clock.set(state.clock, state.clock.running);
    if (state.rev !== before?.rev) this.endPlayback();
    if (state.status !== before?.status || state.hint?.kind !== before?.hint?.kind) this.remark = null;
    const isNewDeal = state.deal?.name !== before?.deal?.name;
    if (isNewDeal) this.selection.reset();
    if (isNewDeal || (state.status === "solved" && state.rev !== before?.rev)) {
      this.box.clear();
      this.remark = null;
    }
    narrate(state, before, this.game.position);
    if (before && isWin(state, before)) this.#won();
    if (before && state.hint?.kind === "solution" && before.hint?.kind !== "solution") this.#playHint();
    this.#view.arrived?.(state, before);
  }

  /** An action that sends a message with no fields. @param {string} type @param {Omit<Action, "name" | "run">} look @returns {Action} */
  sending(type, look) {
    return { name: type, run: () => this.game.send({ type }), ...look };
  }

  /** The action that asks for the next hint, or shows the last one again. @returns {Action} */
  hinting(isOffered = true) {
    const run = () => {
      this.remark = null;
      if (this.game.hint?.kind === "solution") this.#playHint();
      else this.game.send({ type: "hint" });
    };
    const disabled = !(isOffered && this.game.isPlayable);
    return { name: "hint", icon: "hint", label: _("Hint"), keys: ["h"], disabled, run };
  }

  #playHint() {
    const { plays, hint } = this.game;
    if (hint) this.#play([...plays, ...hint.plays], { from: plays.length });
  }

  #won() {
    this.#wonAt = performance.now();
    this.board.celebrate();
    sound("win");
    if (!recall("taught")) queueMicrotask(() => remember("taught", "yes"));
  }

  /** @param {Refusal} refusal @param {Message} message */
  #refused(refusal, message) {
    this.remark = complaint(refusal, message.text);
    if (message.type === "answer") this.box.refuse(refusal, String(message.text));
    this.#view.refused?.(refusal, message);
  }

  draw() {
    if (this.#signal.aborted) return;
    const { game, selection, playback } = this;
    const { state } = game;
    const hadFocus = isFocusInView();
    selection.prune();
    const scene = (this.#scene = state ? this.#view.scene(state) : (this.#view.idle?.() ?? {}));
    const deal = state?.deal ?? null;
    drawFrame(scene, state?.status ?? "waiting");
    const { plays, hinted } = this.#drawCards();
    const steps = (deal && position(deal.cards, plays)?.steps) ?? [];
    const told = playback && telling(playback.text, steps.at(-1), !scene.watching);
    drawWords(
      scene,
      (playback?.isAtEnd ? scene.verdict : undefined) ?? this.remark ?? told ?? this.#advice() ?? scene.note,
      steps,
    );
    const operators = { allowed: deal?.rules.operators ?? "+-*/", chosen: selection.op, hinted: hinted?.op };
    drawControls([...this.#edits(), ...(scene.actions ?? [])], this.#outcome(), operators);
    if (hadFocus && !scene.page) keepFocus(this.board, this.#canPlay, selection.left ?? 0);
  }

  #drawCards() {
    const { game, selection, playback } = this;
    const { state } = game;
    const scene = this.#scene;
    const plays = playback?.plays ?? scene.plays ?? (scene.writing && !scene.outcome ? [] : game.plays);
    const coming = playback?.coming;
    const hinted = coming ?? (playback ? undefined : game.hint?.plays[0]);
    const chosen = playback ? { ...NO_MARKS, left: coming?.left ?? null, op: coming?.op ?? null } : selection;
    const count = state?.deal?.cards.length ?? state?.setup.dealing.count ?? 4;
    const won = state?.status === "solved" && plays.length === count - 1;
    this.board.draw({ deal: state?.deal ?? null, count, plays, chosen, hinted, won });
    this.#drag.prune();
    return { plays, hinted };
  }

  #advice() {
    const { position, hint, state } = this.game;
    if (!position || !state?.deal || !this.#canPlay) return undefined;
    if (hint) return hintNote(hint, position);
    return this.#scene.writing
      ? undefined
      : guidance(position, this.selection, state.deal.rules.target, state.mode !== "projector");
  }
}
