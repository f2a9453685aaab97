// One lesson on the table: its idea, and then its stages.
/** @import { LessonName, LessonState as State } from "../../net/protocol.js" */
/** @import { Scene } from "../../table/scene.js" */
/** @import { Action } from "../../ui/actions.js" */
import { isNewDeal } from "../../core/changes.js";
import { isForInfants } from "../../core/setup.js";
import { askOnce } from "../../net/ask-once.js";
import { lessons } from "../../parts/lesson/content.js";
import { Demonstration } from "../../parts/lesson/demonstration.js";
import { openMainTable } from "../../parts/main-table.js";
import { showGhostHand } from "../../table/ghost-hand.js";
import { aimNote } from "../../table/hint-words.js";
import { waysPanel } from "../../table/ways.js";
import { celebrate } from "../../ui/confetti.js";
import { html, icon, nothing } from "../../ui/dom.js";
import { go, showAddress } from "../../ui/navigation.js";
import { _ } from "../../ui/text.js";
import { lessonAddress, trickName } from "../../ui/tricks.js";
import { ending } from "./ending.js";
import { onward, playing } from "./onward.js";
import { stageNames } from "./stages.js";
import { stars } from "./stars.js";

const HANDS = 5;
const MIXED = 2;

/** @param {LessonName} lesson @param {number | null} stage @param {AbortSignal} signal */
export function openLesson(lesson, stage, signal) {
  const { pack, idea: ideaWords } = lessons()[lesson];
  /** @type {ReturnType<typeof onward> | null} */
  let afterwards = pack ? playing(pack) : null;
  const start = /** @type {const} */ ({ type: "start", mode: "lesson", lesson });
  const query = new URLSearchParams(location.search);
  const [hasEnded, isChosen] = [query.has("ended"), query.has("fresh")];
  const table = openMainTable(
    {
      opening: (last) => ({ ...start, stage, resume: Boolean(last) || hasEnded, fresh: isChosen && !last }),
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
    if (state.is_finished && !pack) askWhatFollows();
    const isAtStart = !(state.stage || state.marks.length || state.plays.length);
    if (!before) return isAtStart ? demonstration.start(lesson) : lead(state);
    if (state.rev !== before.rev) demonstration.stop();
    if (state.earned === 3 && before.earned === null) celebrate();
    const hasGivenUp = state.status === "over" && before.status === "playing" && !isNewDeal(state, before);
    if (hasGivenUp && state.taught && !state.is_finished) table.playOut(state.taught);
    if (state.rev !== before.rev || state.is_led !== before.is_led) lead(state);
  }

  async function askWhatFollows() {
    afterwards = null;
    const path = await askOnce({ type: "lessons" }, signal);
    afterwards = path.type === "lessons" ? onward(path) : playing(null);
    table.draw();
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
    if (state.status === "playing" && pack) return state.stage === MIXED ? everyCard(state) : ideaWords;
    if (state.status === "playing") return aimNote(state.aim, game.position);
    if (state.earned !== null) return html`<b class="told">${verdictOn(state, state.earned)}</b>`;
    if (state.status === "over") return _("That is how it goes.");
    const used = lesson !== "first-steps" && !pack && state.tricks?.[state.way ?? 0];
    const praise = used ? _("You used “{used}”.", { used: trickName(used) }) : nothing;
    return html`<span>
      <b class="cheer">${_("Right!")}</b>
      ${other ? _("You used “{used}”. The third star needs “{taught}”.", names) : praise}
    </span>`;
  }

  /** @param {State} state @returns {Scene} */
  function scene(state) {
    const goOn = () => afterwards && go(afterwards.href);
    if (state.is_finished)
      return {
        page: ending(state, afterwards, playStage),
        shortcuts: [{ name: "on", label: _("Next"), keys: ["Enter"], run: goOn }],
      };
    const showing = demonstration.scene(lesson, ["Enter", "n"]);
    const frame = {
      start: heading(lesson, showing ? _("The idea") : stageNames(lesson)[state.stage]),
      end: progress(state),
      caption: state.earned === null && !showing ? task(state) : undefined,
      hidesClock: true,
    };
    if (showing) return { ...frame, ...showing };
    const isPlaying = state.status === "playing";
    const stages = state.stars.map((_stars, at) => ({
      name: `stage-${at}`,
      icon: "star",
      label: stageNames(lesson)[at],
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
        { ...idea, rare: leads(state) || !isPlaying },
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

/** Whether it shows the moves, for those who cannot read a hint. @param {State} state */
const leads = ({ lesson, setup }) => lesson === "first-steps" || isForInfants(setup);

/** The trick that won the hand, where the lesson asked for another. @param {State} state */
function otherTrick({ asks_for: wanted, status, tricks, way }) {
  const used = status === "solved" && wanted && tricks?.[way ?? 0];
  return used && used !== wanted ? used : undefined;
}

/** @param {State} state */
const everyCard = ({ target }) => _("Use every card once, and make {target}.", { target: target ?? "" });

/** It stays over the cards. @param {State} state */
function task({ lesson, asks_for: wanted }) {
  if (lessons()[lesson].pack) return undefined; // the table shows a pack's target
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
function verdictOn(state, earned) {
  const wanted = state.asks_for;
  if (!earned) return _("Solve three of the five for a star.");
  // Its first hands are led, so it cannot speak of solving on your own.
  if (leads(state))
    return earned === 3
      ? _("All five, right first time!")
      : _("Good! Fewer slips and hints earn more stars.");
  if (earned === 1) return _("A star! Three on your own earn two.");
  if (earned === 3) return _("All five, on your own!");
  return wanted
    ? _("Two stars! All five on your own with “{taught}” earn three.", { taught: trickName(wanted) })
    : _("Two stars! All five on your own earn three.");
}
