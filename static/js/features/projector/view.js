/** @import { Message, ProjectorState as State, Refusal } from "../../net/protocol.js" */
/** @import { LessonName, Setup, StartProjector } from "../../net/protocol.js" */
/** @import { Scene } from "../../table/scene.js" */
/** @import { Action } from "../../ui/actions.js" */
import { isNewDeal, justTurned } from "../../core/changes.js";
import { address, namesSetup, STANDARD } from "../../core/setup.js";
import { asLesson } from "../../parts/lesson/content.js";
import { Demonstration } from "../../parts/lesson/demonstration.js";
import { openMainTable } from "../../parts/main-table.js";
import { chooseSetup, openingSetup } from "../../parts/setup/choose.js";
import { showOwnHands } from "../../parts/setup/own-hands.js";
import {
  BACK_KEYS,
  clockActions,
  dressForWall,
  FORWARD_KEYS,
  fullScreen,
  isPaused,
} from "../../parts/wall/wall.js";
import { leavePlayback, stepOn } from "../../table/buttons.js";
import { aimNote } from "../../table/hint-words.js";
import { rulesButton } from "../../table/hud.js";
import { complaint } from "../../table/notes.js";
import { waysPanel, wayTaken } from "../../table/ways.js";
import { onDialogClosed } from "../../ui/dialog.js";
import { html } from "../../ui/dom.js";
import { showAddress } from "../../ui/navigation.js";
import { _ } from "../../ui/text.js";
import { trickName } from "../../ui/tricks.js";
import { digitKeys } from "./digits.js";
import { showOptions } from "./options.js";
import { isReloaded, isUnderWay, offerToStartAgain } from "./start-again.js";
import { tally } from "./tally.js";

const SLOWLY = 1.4;
const WAYS_BY_CLICKER = 3; // a hand may have ten, and a warm-up has five minutes

/** @param {AbortSignal} signal */
export function open(signal) {
  dressForWall(true);
  signal.addEventListener("abort", () => dressForWall(false));
  const query = new URLSearchParams(location.search);
  const wasReloaded = isReloaded();
  let isWriting = false;
  let hasOptionsOpen = false;
  /** @type {{ text: string, verdict: unknown } | null} the answer that the board is working through */
  let called = null;
  /** @type {unknown} why the link could not be followed */
  let apology = null;
  /** @param {Setup} setup @param {string} hands @returns {StartProjector} */
  const start = (setup, hands) => ({ type: "start", mode: "projector", setup, hands });
  const table = openMainTable(
    {
      // Only a link that names its hands or rules takes the place of a lesson under way.
      opening: (/** @type {State | null} */ last) => ({
        ...start(last?.own_setup ?? openingSetup("class-setup"), last?.hands ?? query.get("hands") ?? ""),
        lesson: last ? last.lesson : asLesson(query.get("lesson")),
        resume: Boolean(last),
        carry_on: Boolean(last) || !(namesSetup(query) || query.has("lesson")),
      }),
      keepsAwake: () => true,
      scene,
      idle: () => ({ note: _("Shuffling…") }),
      arrived,
      refused,
      leftBox: () => write(false),
    },
    signal,
  );
  const { game } = table;
  const demonstration = new Demonstration(table, signal);

  /** @param {State} state @param {State | null} before */
  function arrived(state, before) {
    const { hands, lesson } = state;
    showAddress(address("/projector", state.own_setup, lesson ? { lesson } : hands ? { hands } : {}));
    if (hasOptionsOpen) options(state);
    const turned = justTurned(state, before);
    if (turned) table.playOut(turned, 0);
    const text = game.position?.piles.values().next().value?.text;
    const isSameHand = !isNewDeal(state, before);
    if (isWriting && isSameHand && text && state.status === "solved" && state.rev !== before?.rev)
      workThrough(text, note(state));
    if (!isSameHand) isWriting = false;
    if (!before) opened(state);
    if (!isSameHand) demonstration.stop();
    const isAtStart =
      state.number === 1 &&
      !isUnderWay(state) &&
      (!before || before.number !== 2 || lesson !== before.lesson);
    if (lesson && !isSameHand && isAtStart) showIdea(lesson);
  }

  /** The clock waits while the idea is shown. @param {LessonName} lesson */
  function showIdea(lesson) {
    demonstration.start(lesson);
    game.send({ type: "pause", paused: true });
  }

  /** @param {Action} action @param {State} state @returns {Action} */
  function startingClock(action, { timer }) {
    const run = () => {
      action.run();
      if (timer !== "off") game.send({ type: "pause", paused: false });
    };
    return action.primary ? { ...action, run } : action;
  }

  function sayListHasEnded() {
    table.remark = _("That was the last hand.");
    table.draw();
  }

  /** @param {State} state */
  function opened(state) {
    table.remark = apology;
    isWriting = table.box.input.value !== "";
    const mayBeNextClass = !wasReloaded && (query.has("hands") || state.number === state.own_hands);
    if (state.own_hands && mayBeNextClass && isUnderWay(state)) offerToStartAgain(state, game);
  }

  /** @param {Refusal} refusal @param {Message | null} cause */
  function refused(refusal, cause) {
    if (refusal.answer) workThrough(refusal.answer, complaint({ ...refusal, working: undefined }, null));
    if (cause?.type !== "start" || game.state || apology) return;
    apology = table.remark;
    game.open({ ...start(STANDARD, ""), carry_on: true });
  }

  /** @param {string} text @param {unknown} verdict */
  function workThrough(text, verdict) {
    isWriting = false;
    called = { text, verdict };
    table.box.clear();
    table.playOut(text, SLOWLY);
  }

  /** @param {boolean} wanted */
  function write(wanted) {
    isWriting = wanted;
    if (!wanted) table.box.clear();
    table.remark = null;
    table.endPlayback();
    table.draw();
    if (wanted) table.box.input.focus();
  }

  /** @param {State} state */
  function options(state) {
    const use = (/** @type {string} */ hands) => game.open({ ...start(state.own_setup, hands), fresh: true });
    showOptions(state, game, () => showOwnHands(state.hands, state.own_setup, use));
    if (!hasOptionsOpen) onDialogClosed(() => (hasOptionsOpen = false));
    hasOptionsOpen = true;
  }

  /**
   * What the clicker does next: hints, then ways step by step, then the next hand.
   * @param {State} state @param {Action} next
   */
  function forward({ ways, hint }, next) {
    const faceUp = ways?.filter(Boolean).length ?? 0;
    const { playback } = table;
    if (playback && !playback.isAtEnd) return stepOn(playback);
    if (playback && playback.text === called?.text) return leavePlayback(table);
    if (!faceUp && (!hint || hint.kind === "aim"))
      return table.sending("hint", { label: hint ? _("Another hint") : _("Give a hint") });
    return ways?.includes(null) && faceUp < WAYS_BY_CLICKER
      ? table.sending("turn", { label: _("Show a way") })
      : next;
  }

  /** @param {Action} previous */
  function backward(previous) {
    if (!table.playback) return previous.disabled || previous.run();
    if (table.playback.plays.length) return table.playback.step(-1);
    write(false);
  }

  /** @param {State} state @returns {Scene} */
  function scene(state) {
    const { own_setup: setup, status, number, lesson, own_hands: total } = state;
    const caption = lesson ? _("Lesson: {name}", { name: trickName(lesson) }) : undefined;
    const showing = lesson && demonstration.scene(lesson, FORWARD_KEYS);
    if (showing)
      return { ...showing, caption, outcome: showing.outcome?.map((each) => startingClock(each, state)) };
    const previous = table.sending("back", {
      icon: "previous",
      label: _("Previous"),
      keys: ["ArrowUp"],
      once: true,
      disabled: !state.has_earlier,
    });
    const dealOn = table.sending("next", {
      icon: "next",
      label: _("Next hand"),
      keys: ["n", "ArrowDown"],
      once: true,
    });
    const startAgain = {
      name: "start-again",
      icon: "restart",
      label: _("Start again"),
      run: () => offerToStartAgain(state, game),
    };
    // No key starts again, since a clicker is easily pressed once too often.
    const isLast = number === total;
    const end = { ...dealOn, label: _("End of the list"), run: sayListHasEnded };
    const { label, run } = forward(state, isLast ? end : dealOn);
    /** While a way is played out, few buttons stay in the row. @param {Action} action */
    const aside = (action) => ({ ...action, rare: Boolean(table.playback) });
    const onward = { name: "onward", icon: "play", label, run, primary: true };
    const answer = {
      name: "write",
      icon: isWriting ? "close" : "pencil",
      label: isWriting ? _("Cancel") : _("Answer"),
      keys: ["i", "t"],
      run: () => write(!isWriting),
    };
    const hasMoreWays = state.ways?.length !== 1;
    const again = table.sending("again", {
      icon: hasMoreWays ? "search" : "restart",
      label: hasMoreWays ? _("Find another way") : _("Start over"),
      keys: ["g", "a"],
    });
    const count = total ? _("Hand {n} of {total}", { n: number, total }) : _("Hand {n}", { n: number });
    const idea = { name: "idea", icon: "hint", label: _("The idea"), rare: true };
    const leading = [
      ...(lesson ? [{ ...idea, run: () => showIdea(lesson) }] : []),
      { name: "options", icon: "sliders", label: _("Options"), keys: ["o"], run: () => options(state) },
      ...[...fullScreen(), previous].map(aside),
      isLast ? startAgain : dealOn,
      onward,
    ];
    const offer = { impossible: true, auto: _("Mixed"), tricks: true };
    return {
      start: rulesButton(state, () =>
        chooseSetup(setup, "class-setup", (chosen) => game.open(start(chosen, state.hands)), offer),
      ),
      end: html`<span class="chip" role="img" aria-label=${count}>
        <span class="wordy">${count}</span
        ><span class="terse">${number}${total ? `/${total}` : ""}</span></span
      >`,
      caption,
      hidesClock: state.timer === "off",
      isPaused: isPaused(state),
      alarm: timeIsUp(state),
      writing: isWriting,
      takesWorking: true,
      leadsPlayback: true,
      showsAllActions: true,
      note: isWriting
        ? _("Tap the cards and signs, or type, to write the answer that was called out.")
        : (note(state) ?? aimNote(state.aim, game.position)),
      verdict: table.playback?.text === called?.text ? called?.verdict : undefined,
      extra: waysPanel(state, table, { turn: (way) => game.send({ type: "turn", way }) }),
      bar: isWriting ? digitKeys(table.box) : tally(state.teams, game),
      outcome: status === "solved" && !isWriting ? [again] : undefined,
      actions: [
        answer,
        ...(state.timer === "off" ? [] : clockActions(state, table).map(aside)),
        ...(isWriting ? [] : leading),
      ],
      shortcuts: [
        ...(isLast && !isWriting ? [end] : []),
        { ...onward, label: _("Onward: hints, ways, next hand"), keys: FORWARD_KEYS },
        {
          name: "backward",
          label: _("Back a step or a hand"),
          keys: BACK_KEYS,
          run: () => backward(previous),
        },
        table.sending("hint", { label: _("Hint"), keys: ["h"], disabled: status !== "playing" }),
        table.sending("turn", { label: _("Show a way"), keys: ["w"] }),
      ],
    };
  }
}

/** @param {State} state */
function note(state) {
  if (state.status === "solved") return html`<b class="cheer">${wayTaken(state)}</b>`;
  if (state.ways?.length === 0) return _("This hand has no solution.");
  return timeIsUp(state);
}

/** @param {State} state */
function timeIsUp({ clock }) {
  return clock.remaining_ms === 0 ? html`<b class="cheer">${_("Time is up!")}</b>` : undefined;
}
