// The card table that every mode plays on. A view says what surrounds it by returning a Scene.
/** @import { BareType, ServerLink } from "../core/messages.js" */
/** @import { Message, Play, Refusal, State } from "../net/protocol.js" */
/** @import { Action } from "../ui/actions.js" */
/** @import { Bookmark } from "./bookmark.js" */
/** @import { Placement, Scene, View } from "./scene.js" */
import { isLost, isNewDeal, isWin } from "../core/changes.js";
import { Game } from "../core/game.js";
import { Playback } from "../core/playback.js";
import { playsOf } from "../core/position.js";
import { Selection } from "../core/selection.js";
import { closeDialog } from "../ui/dialog.js";
import { recall, remember } from "../ui/preferences.js";
import { sound } from "../ui/sound.js";
import { _ } from "../ui/text.js";
import { isInfant, isNewcomer, sparesClock } from "./age.js";
import { AnswerBox } from "./answer-box.js";
import { besideNote } from "./beside.js";
import { Board } from "./board.js";
import { bookmarkFor, keepBookmark } from "./bookmark.js";
import { Clock } from "./clock.js";
import { drawTable } from "./draw.js";
import { showGhostHand } from "./ghost-hand.js";
import { Input } from "./input.js";
import { buildTable } from "./markup.js";
import { complaint, narrate } from "./notes.js";

export class Table {
  /** @type {Playback | null} */
  playback = null;
  /** @type {unknown} stays under the cards until the next input */
  remark = null;
  /** The answer box is out, also on a phone. */
  isTyping = false;
  hasMoreOpen = false;
  /** @type {Scene} as last drawn */
  scene = {};
  /** @type {State | null} */
  #before = null;
  #wasKeptOut = false;
  #view;
  #placement;
  #drawBeside;

  /**
   * @param {HTMLElement} element is filled with the table
   * @param {ServerLink} link not yet connected, and for this table alone
   * @param {View} view @param {Placement} placement
   */
  constructor(element, link, view, placement) {
    const { signal, keysFrom = element } = placement;
    this.#view = view;
    this.#placement = placement;
    this.elements = buildTable(element);
    this.clock = new Clock(this.elements.clock, () => view.secondPassed?.(), signal);
    this.board = new Board(this.elements, signal);
    this.game = new Game(link, {
      opening: (last) => view.opening(last),
      arrived: (state) => this.#arrived(state),
      refused: (refusal, cause) => this.#refused(refusal, cause),
      ticked: (reading) => this.clock.set(reading, true),
      changed: () => this.input.isBusy || this.draw(),
    });
    this.selection = new Selection(this.game, () => sound("merge"));
    this.box = new AnswerBox(
      this.elements,
      {
        submitted: (text) => this.input.submit(text),
        left: () => this.#leaveBox(),
        changed: () => this.#mark(),
      },
      signal,
    );
    this.input = new Input(this, keysFrom, signal);
    this.#drawBeside = besideNote(this, signal);
    addEventListener("preference", () => this.draw(), { signal });
    signal.addEventListener("abort", () => this.playback?.stop());
    // Once the caller has this table, since its scene refers to it.
    queueMicrotask(() => {
      if (placement.firstState) this.game.assume(placement.firstState);
      this.draw();
    });
  }

  get canPlay() {
    return this.game.isPlayable && !this.scene.watching && !this.scene.frozen;
  }

  draw() {
    if (this.#placement.signal.aborted) return;
    const { state } = this.game;
    this.selection.prune();
    this.scene = state ? this.#view.scene(state) : (this.#view.idle?.() ?? {});
    if (!state || sparesClock(state)) this.scene = { ...this.scene, hidesClock: true };
    const { root } = this.elements;
    root.classList.toggle("infant", isInfant(state));
    root.classList.toggle("newcomer", Boolean(state && isNewcomer(state)));
    root.dataset.hint = this.game.hint?.kind ?? "";
    drawTable(this, this.#placement);
    this.input.drawPairSigns();
    this.#drawBeside();
    this.#mark();
  }

  /**
   * Show a printed expression on the cards, step by step.
   * @param {string} text @param {number} [pace] 0 waits for keys
   */
  playOut(text, pace) {
    this.#startPlayback(playsOf(text, this.game.state?.deal?.cards ?? []), { text, pace });
  }

  startTyping() {
    if (isInfant(this.game.state) && !this.scene.writing) return;
    this.isTyping = true;
    this.draw();
    this.box.input.focus();
  }

  endPlayback() {
    this.playback?.stop();
    this.playback = null;
  }

  /**
   * An action that sends a message with no fields.
   * @param {BareType} type @param {Omit<Action, "name" | "run">} look @returns {Action}
   */
  sending(type, look) {
    return { name: type, run: () => this.game.send(/** @type {Message} */ ({ type })), ...look };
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

  /** @param {Play[]} plays @param {{ from?: number, text?: string, pace?: number }} how */
  #startPlayback(plays, how) {
    this.endPlayback();
    this.remark = null;
    this.playback = new Playback(plays, how, () => this.draw());
    this.draw();
  }

  /** A hint for someone who cannot read it. @param {Play} play */
  #pointOut(play) {
    if (this.game.hint && this.game.hint.kind !== "solution" && this.canPlay)
      showGhostHand(this, this.#placement.signal, play);
  }

  #playHint() {
    const { plays, hint } = this.game;
    if (hint) this.#startPlayback([...plays, ...hint.plays], { from: plays.length });
  }

  #mark() {
    const { playback, box } = this;
    if (!this.#before || !this.#placement.keepsBookmark) return;
    const way = playback?.text ? { text: playback.text, steps: playback.plays.length } : undefined;
    keepBookmark(this.#before, { draft: box.input.value, way });
  }

  /** @param {State} state @param {Bookmark} bookmark */
  #goBackTo(state, { draft, way }) {
    this.box.input.value = draft;
    this.isTyping = draft !== "";
    if (!way) return;
    const plays = playsOf(way.text, state.deal?.cards ?? []);
    this.playback = new Playback(plays, { text: way.text, from: way.steps, pace: 0 }, () => this.draw());
  }

  #leaveBox() {
    this.isTyping = this.box.input.value !== "";
    this.#view.leftBox?.();
    this.draw();
    this.board.focus(0);
  }

  /** @param {State} state */
  #arrived(state) {
    const before = this.#before;
    const bookmark = !before && this.#placement.keepsBookmark && bookmarkFor(state);
    this.#before = state;
    this.clock.set(state.clock, state.clock.running);
    this.#clearOutdated(state, before);
    if (bookmark) this.#goBackTo(state, bookmark);
    if (before && this.game.wasOvertaken && isLost(state, before))
      this.remark = _("Your answer reached the server too late, so it did not count.");
    narrate(state, before, this.game.position);
    if (before && isWin(state, before)) this.#won();
    if (before && state.hint?.kind === "solution" && before.hint?.kind !== "solution") this.#playHint();
    else if (isInfant(state) && state.hint?.plays[0]) this.#pointOut(state.hint.plays[0]);
    this.#view.arrived?.(state, before);
  }

  /** @param {State} state @param {State | null} before */
  #clearOutdated(state, before) {
    // A first hand came with the page, so being let in may change nothing else.
    if (this.#wasKeptOut) this.remark = null;
    this.#wasKeptOut = false;
    const hasMoved = state.rev !== before?.rev;
    if (hasMoved) this.endPlayback();
    // The actions under More were for the table as it stood.
    if (this.hasMoreOpen && (hasMoved || state.status !== before?.status)) closeDialog();
    if (state.status !== before?.status || state.hint?.kind !== before?.hint?.kind) this.remark = null;
    if (isNewDeal(state, before)) this.selection.reset();
    if (before && isNewDeal(state, before)) this.input.dealtAt = performance.now();
    if (isNewDeal(state, before) || (state.status === "solved" && hasMoved)) {
      this.box.clear();
      this.remark = null;
    }
  }

  #won() {
    sound("win");
    if (!recall("taught")) queueMicrotask(() => remember("taught", "yes"));
  }

  /** @param {Refusal} refusal @param {Message | null} cause */
  #refused(refusal, cause) {
    const answer = cause?.type === "answer" ? cause.text : null;
    this.#wasKeptOut = refusal.reason === "full";
    const isNoFault = refusal.unfinished || refusal.reason === "between_games";
    this.remark = isNoFault ? refusal.message : complaint(refusal, answer);
    if (!isNoFault && cause && cause.type !== "join") sound("refusal");
    // The card that was chosen first is still the likeliest for the next try.
    if (cause?.type === "move") this.selection.reset(Number(cause.left.split("-").at(-1)));
    if (answer !== null) this.box.refuse(refusal, answer);
    this.#view.refused?.(refusal, cause);
  }
}
