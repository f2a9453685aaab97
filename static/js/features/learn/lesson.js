// One lesson on the table: its idea, and then its stages.
/** @import { LessonName, LessonState as State } from "../../net/protocol.js" */
/** @import { Scene } from "../../table/scene.js" */
/** @import { Action } from "../../ui/actions.js" */
import { isNewDeal } from "../../core/changes.js";
import { lessons } from "../../parts/lesson/content.js";
import { Demonstration } from "../../parts/lesson/demonstration.js";
import { openMainTable } from "../../parts/main-table.js";
import { showGhostHand } from "../../table/ghost-hand.js";
import { aimNote } from "../../table/hint-words.js";
import { waysPanel } from "../../table/ways.js";
import { ownAnimal } from "../../ui/animal.js";
import { celebrate } from "../../ui/confetti.js";
import { html, icon, nothing } from "../../ui/dom.js";
import { go, showAddress } from "../../ui/navigation.js";
import { _ } from "../../ui/text.js";
import { lessonAddress, trickName } from "../../ui/tricks.js";
import { stars } from "./stars.js";

const HANDS = 5;
const MIXED = 2;

/** @param {LessonName} lesson @param {number} stage */
function stageName(lesson, stage) {
  if (lesson === "first-steps") return _("{n} cards", { n: stage + 2 });
  return [_("With the aim"), _("On your own"), lesson === "3x8" ? _("Harder hands") : _("Mixed")][stage];
}

/** @param {LessonName} lesson @param {number | null} stage @param {AbortSignal} signal */
export function openLesson(lesson, stage, signal) {
  const isFirstSteps = lesson === "first-steps";
  const start = /** @type {const} */ ({ type: "start", mode: "lesson", lesson });
  const hasEnded = new URLSearchParams(location.search).has("ended");
  const table = openMainTable(
    {
      opening: (last) => ({ ...start, stage, resume: Boolean(last) || hasEnded }),
      idle: () => ({ hidesClock: true, note: _("Shuffling…") }),
      scene,
      arrived,
    },
    signal,
  );
  const { game } = table;
  const demonstration = new Demonstration(
    table,
    signal,
    () => game.state?.mode === "lesson" && lead(game.state),
  );

  /** @param {State} state @param {State | null} before */
  function arrived(state, before) {
    // Once a stage is done, a reload goes on to the next. The last has none, so its stars stay.
    stage = state.earned === null ? state.stage : null;
    const done = state.stage === MIXED ? "&ended=1" : "";
    const own = lessonAddress(lesson) + (stage === null ? done : `&stage=${stage + 1}`);
    showAddress(state.is_finished ? "/learn" : own);
    const isAtStart = !(state.stage || state.marks.length || state.plays.length);
    if (!before) return isAtStart ? demonstration.start(lesson) : lead(state);
    if (state.rev !== before.rev) demonstration.stop();
    if (state.earned === 3 && before.earned === null) celebrate();
    const hasGivenUp = state.status === "over" && before.status === "playing" && !isNewDeal(state, before);
    if (hasGivenUp && state.taught && !state.is_finished) table.playOut(state.taught);
    if (state.rev !== before.rev || state.is_led !== before.is_led) lead(state);
  }

  /** A ghost hand makes each move first. @param {State} state */
  function lead({ is_led: isLed, hint }) {
    const [play] = isLed ? (hint?.plays ?? []) : [];
    if (play) requestAnimationFrame(() => game.hint === hint && showGhostHand(table, signal, play));
  }

  /** @param {number} wanted */
  const playStage = (wanted) => game.open({ ...start, lesson, stage: wanted, fresh: true });

  /** @param {State} state @returns {Action[] | undefined} */
  function outcome(state) {
    const undo = { name: "undo-last", icon: "undo", label: _("Undo"), primary: true };
    if (state.status === "playing")
      return state.is_led && game.hint?.kind === "undo"
        ? [{ ...undo, keys: ["Enter"], run: () => table.input.apply(() => game.undo()) }]
        : undefined;
    const isLast = state.earned !== null;
    const label = isLast ? (state.stage === MIXED ? _("Finish") : _("Next stage")) : _("Next hand");
    const next = table.sending("next", { icon: "next", label, keys: ["n", "Enter"], once: true });
    const run = () => table.playOut(state.taught ?? "");
    const show = { name: "taught", icon: "play", label: _("The lesson's way"), keys: ["w"], run };
    const again = {
      name: "again",
      icon: "restart",
      label: _("Try again"),
      run: () => playStage(state.stage),
    };
    if (!state.stars[state.stage] && isLast)
      return [
        { ...next, keys: ["n"] },
        { ...again, keys: ["Enter"], primary: true },
      ];
    return [...(otherTrick(state) ? [show] : []), { ...next, primary: true }];
  }

  /** @param {State} state */
  function note(state) {
    const other = otherTrick(state);
    const names = { used: trickName(other ?? lesson), taught: trickName(lesson) };
    if (state.status === "playing") return aimNote(state.aim, game.position);
    if (state.earned !== null) return html`<b class="told">${verdictOn(state, state.earned)}</b>`;
    if (state.status === "over") return _("That is how it goes.");
    const used = lesson !== "first-steps" && state.tricks?.[state.way ?? 0];
    const praise = used ? _("You used “{used}”.", { used: trickName(used) }) : nothing;
    return html`<span>
      <b class="cheer">${_("Right!")}</b>
      ${other ? _("You used “{used}”. The third star needs “{taught}”.", names) : praise}
    </span>`;
  }

  /** @param {State} state @returns {Scene} */
  function scene(state) {
    const onward = () => go(after(lesson) ? lessonAddress(after(lesson)) : "/");
    if (state.is_finished)
      return {
        page: ending(state, playStage),
        shortcuts: [{ name: "on", label: _("Next"), keys: ["Enter"], run: onward }],
      };
    const showing = demonstration.scene(lesson, ["Enter", "n"]);
    const frame = {
      start: heading(lesson, showing ? _("The idea") : stageName(lesson, state.stage)),
      end: progress(state),
      caption: state.earned === null && !showing ? task(state) : undefined,
      hidesClock: true,
    };
    if (showing) return { ...frame, ...showing };
    const isPlaying = state.status === "playing";
    const stages = state.stars.map((_stars, at) => ({
      name: `stage-${at}`,
      icon: "star",
      label: stageName(lesson, at),
      rare: true,
      disabled: at === state.stage && state.earned === null,
      run: () => playStage(at),
    }));
    const idea = { name: "idea", icon: "play", label: _("The idea"), run: () => demonstration.start(lesson) };
    return {
      ...frame,
      note: note(state),
      cover: state.earned === null || table.playback ? undefined : stars(state.earned),
      extra: state.status === "over" ? waysPanel(state, table) : undefined,
      outcome: outcome(state),
      actions: [
        table.hinting(!state.is_led),
        { ...idea, rare: isFirstSteps || !isPlaying },
        table.sending("reveal", {
          icon: "flag",
          label: _("Give up"),
          keys: ["g"],
          rare: true,
          disabled: !isPlaying,
        }),
        ...stages,
      ],
    };
  }
}

/** @param {LessonName} lesson */
function after(lesson) {
  const names = /** @type {LessonName[]} */ (Object.keys(lessons()));
  return names[names.indexOf(lesson) + 1];
}

/** The trick that won the hand, where the lesson asked for another. @param {State} state */
function otherTrick({ asks_for: wanted, status, tricks, way }) {
  const used = status === "solved" && wanted && tricks?.[way ?? 0];
  return used && used !== wanted ? used : undefined;
}

/** It stays over the cards. @param {State} state */
function task({ lesson, asks_for: wanted }) {
  if (lesson === "first-steps") return _("Use every card once, and make 24.");
  return wanted ? _("Make 24. Three stars need this trick.") : _("Make 24, with any trick.");
}

/** @param {LessonName} lesson @param {string} part */
function heading(lesson, part) {
  return html`<a class="button rules-button" href="/learn" title=${_("All lessons")}>
    ${icon("previous")}
    <span class="goal"><b>${trickName(lesson)}</b><span class="level">${part}</span></span>
  </a>`;
}

/** @param {State} state */
function progress({ marks, status }) {
  const n = Math.min(HANDS, marks.length + (status === "playing" ? 1 : 0));
  const cards = Array.from({ length: HANDS }, (_unused, at) => html`<i class=${marks[at] ?? ""}></i>`);
  const label = _("Hand {n} of {total}", { n, total: HANDS });
  return html`<span class="stage-marks" role="img" aria-label=${label}>${cards}</span>`;
}

/** @param {State} state @param {number} earned */
function verdictOn({ lesson, asks_for: wanted }, earned) {
  if (!earned) return _("Solve three of the five for a star.");
  // Its first hands are led, so it cannot speak of solving on your own.
  if (lesson === "first-steps")
    return earned === 3
      ? _("All five, right first time!")
      : _("Good! Fewer slips and hints earn more stars.");
  if (earned === 1) return _("A star! Three on your own earn two.");
  if (earned === 3) return _("All five, on your own!");
  return wanted
    ? _("Two stars! All five on your own with “{taught}” earn three.", { taught: trickName(wanted) })
    : _("Two stars! All five on your own earn three.");
}

/** @param {State} state @param {(stage: number) => void} playStage */
function ending({ lesson, stars: earned }, playStage) {
  const next = after(lesson);
  const stages = earned.map(
    (count, at) =>
      html`<button type="button" @click=${() => playStage(at)}>
        ${stars(count)}${stageName(lesson, at)}
      </button>`,
  );
  const onward = next
    ? html`<a class="button primary large go" href=${lessonAddress(next)}>
        ${icon("next")}${_("Next: {name}", { name: trickName(next) })}
      </a>`
    : html`<a class="button primary large go" href="/">${icon("play")}${_("Practice")}</a>`;
  return html`<section class="stage lesson-end">
    ${ownAnimal()}
    <h2 class="title">${trickName(lesson)}</h2>
    <div class="row">${stages}</div>
    ${onward}
    <a class="button" href="/learn">${_("All lessons")}</a>
  </section>`;
}
