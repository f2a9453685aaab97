/** @import { Start } from "../../core/messages.js" */
/** @import { Setup, SprintState } from "../../net/protocol.js" */
/** @import { Scene } from "../../table/scene.js" */
import { address, isForInfants, isSameSetup, STANDARD, withDealing } from "../../core/setup.js";
import { PACKS } from "../../net/packs.js";
import { openMainTable } from "../../parts/main-table.js";
import { followDrill } from "../../parts/race/drill.js";
import { followFamily } from "../../parts/race/family.js";
import { handList } from "../../parts/race/hand-list.js";
import { raceWithGhost } from "../../parts/race/lanes.js";
import { review } from "../../parts/race/review.js";
import { paceChart, runFigures, scoreLine } from "../../parts/race/run-picture.js";
import { chooseSetup, openingSetup, showSetupAddress } from "../../parts/setup/choose.js";
import { ownSetup } from "../../parts/setup/own.js";
import { challengeButton } from "../../parts/share-link.js";
import { fan, pile } from "../../parts/stage/pictures.js";
import { goal, solvedCount } from "../../table/hud.js";
import { celebrate } from "../../ui/confetti.js";
import { confirmThen } from "../../ui/confirm.js";
import { announce, html, icon, nothing } from "../../ui/dom.js";
import { choice } from "../../ui/fields.js";
import { loading } from "../../ui/page.js";
import { describe } from "../../ui/setup-text.js";
import { sound } from "../../ui/sound.js";
import { _, minutes, ngettext } from "../../ui/text.js";
import { inARow, timeBar } from "./gauges.js";

/** @typedef {SprintState["seconds"]} Length */

/** @type {Length[]} */
const LENGTHS = [60, 120, 300];
const USUAL_LENGTH = 120;
const ARMED_MS = 2500;
const GLANCE_MS = 300; // nobody judges a hand this fast, so a skip was meant for the one before
const SETTLE_MS = 700; // keys meant for the last hand must not start the next run

/** @param {AbortSignal} signal */
export function open(signal) {
  const linked = Number(new URLSearchParams(location.search).get("seconds"));
  /** @type {Length} */
  let seconds = USUAL_LENGTH;
  let goAt = 0;
  let endedAt = -Infinity;
  let armedAt = -Infinity;
  let beat = 0;
  /** @type {Start} */
  const look = { type: "start", mode: "sprint", look: true };
  const table = openMainTable(
    {
      opening: (last) => ({ ...look, setup: last?.setup ?? openingSetup() }),
      scene,
      idle: () => ({ page: loading() }),
      arrived,
      keepsAwake: ({ status }) => status === "playing",
      secondPassed: () => table.draw(),
      refused: (_refusal, cause) => {
        drill.refused();
        if (cause && "look" in cause && cause.look && !table.game.state)
          table.game.open({ ...look, setup: STANDARD });
      },
    },
    signal,
  );
  const drill = followDrill(table);
  const family = followFamily(signal, () => table.draw());
  const skip = () => performance.now() - table.input.dealtAt > GLANCE_MS && table.game.send({ type: "skip" });
  const isArmed = () => performance.now() - armedAt < ARMED_MS;
  /** A run with a score is not lost to one tap or one key. @param {Event} [tap] */
  const abandon = (tap) => {
    if (isArmed() || !table.game.state?.solved) return run();
    if (tap) return confirmThen(_("New run"), _("This run will not count as a score."), run);
    armedAt = performance.now();
    table.draw();
  };
  signal.addEventListener("abort", () => clearTimeout(beat));

  /** @param {SprintState} state @param {SprintState | null} before */
  function arrived(state, before) {
    if (!before) seconds = LENGTHS.find((length) => length === linked) ?? state.seconds;
    showOwnAddress(state.setup);
    drill.arrived(state);
    if (state.status === "over")
      family.ask({ type: "sprint_family", seconds: state.seconds, setup: state.run_setup });
    if (state.status === "over" && before?.status === "playing") {
      endedAt = performance.now();
      if (state.solved > (state.ghost?.length ?? 0)) celebrate();
      announce(ngettext("Time is up. {n} hand solved.", "Time is up. {n} hands solved.", state.solved));
    }
    goAt = performance.now() + (state.countdown_ms ?? 0);
    clearTimeout(beat);
    if (state.countdown_ms !== null) countDown();
  }

  /** @param {Setup} setup */
  function showOwnAddress(setup) {
    const own = withDealing(ownSetup(), { level: "auto", impossible: false, trick: null });
    const wanted = address("/sprint", setup, seconds === USUAL_LENGTH ? {} : { seconds: `${seconds}` });
    showSetupAddress(wanted, isSameSetup(setup, own));
  }

  function countDown() {
    const left = goAt - performance.now();
    if (left <= 0) return;
    sound("countdown");
    table.draw();
    beat = setTimeout(countDown, (left % 1000 || 1000) + 2);
  }

  function run() {
    if (performance.now() - endedAt < SETTLE_MS) return;
    table.game.open({ type: "start", mode: "sprint", fresh: true, seconds, setup: table.game.state?.setup });
  }

  /** @param {string} label */
  const runButton = (label) =>
    html`<button type="button" class="primary large go" @click=${run}>
      ${label}<kbd aria-hidden="true">S</kbd>
    </button>`;

  /** @param {SprintState} state */
  function options({ setup, bests }) {
    /** @param {number} length */
    const label = (length) =>
      html`${minutes(length)}<small>${bests[length] ? _("Best {n}", { n: bests[length] }) : "–"}</small>`;
    /** @param {Length} length */
    const choose = (length) => {
      seconds = length;
      showOwnAddress(setup);
      table.draw();
    };
    /** @param {Setup} chosen */
    const use = (chosen) => table.game.open({ ...look, setup: chosen });
    const changeRules = () => {
      // A sprint has no use for these, and must not lose them.
      const { level, impossible } = ownSetup().dealing;
      chooseSetup(withDealing(setup, { level, impossible }), null, use, { levels: false });
    };
    /** @type {[Length, unknown][]} */
    const lengths = LENGTHS.map((length) => [length, label(length)]);
    return html`<div class="lengths go">${choice(_("Length"), lengths, seconds, choose)}</div>
      <button type="button" @click=${changeRules}>${icon("sliders")}${describe(setup)}</button>`;
  }

  /** @param {SprintState} state */
  function result(state) {
    const before = state.ghost?.length ?? 0;
    const isBest = state.solved > before;
    const hasOtherRules = !isSameSetup(state.run_setup, state.setup);
    const best = html`<p class=${isBest ? "banner" : "lead"}>
      ${isBest ? _("A new personal best!") : _("Your best: {n}", { n: before })}
    </p>`;
    const score = scoreLine(state.solved, ngettext("hand solved", "hands solved", state.solved));
    const runRules = html`<p class="soft">
      ${_("That run: {rules}", { rules: describe(state.run_setup) })}
    </p>`;
    return html`<section class="stage">
      <div class="result reviewed">
        <div class="stage headline">
          <h2>${_("Sprint")} · ${minutes(state.seconds)}</h2>
          ${score} ${pile(state.solved)} ${hasOtherRules ? runRules : isBest || before ? best : nothing}
          ${runButton(_("Run again"))}
          ${family.picture(_("Others' bests at this sprint"), ({ solved }) => html`<b>${solved}</b>`)}
          ${table.remark ?? nothing}
        </div>
        ${review(state, state.run_setup, drill)}
        <div class="stage options">${options(state)}</div>
        <div class="panel stack whole-run">
          ${paceChart(state.pace, state.ghost, state.seconds)}
          ${isForInfants(state.run_setup) ? nothing : runFigures(state.hands)}
          ${handList(state.hands, state.run_setup)} ${state.solved ? challengeButton("sprint") : nothing}
        </div>
      </div>
    </section>`;
  }

  /** @param {SprintState} state @returns {Scene} */
  function scene(state) {
    const again = { name: "again", icon: "bolt", label: _("New run"), keys: ["s"], once: true, run };
    if (state.status === "over")
      return { page: family.isAwaited() ? loading() : result(state), shortcuts: [again] };
    if (state.status === "waiting" && state.countdown_ms === null) {
      const { pack } = state.setup.dealing;
      const page = html`<section class="stage">
        ${pack ? fan(PACKS[pack].sample, "bolt", pack) : fan([null, null, 3, 8], "bolt")}
        <h2 class="title">${_("Sprint")}</h2>
        <p class="lead">
          ${_("Solve as many hands as you can. They get harder as you go, and a skip costs 10 seconds.")}
        </p>
        ${options(state)} ${runButton(_("Start"))} ${table.remark ?? nothing}
      </section>`;
      return { page, shortcuts: [{ ...again, keys: ["s", "Enter"] }] };
    }
    const count = Math.max(1, Math.ceil((goAt - performance.now()) / 1000));
    const best = { pace: state.ghost, picture: icon("ghost"), name: _("Your best") };
    const frozen = table.clock.now.remaining_ms === 0;
    const ghost = raceWithGhost(state.solved, table.clock.now.elapsed_ms, best);
    const question = isArmed() && state.solved ? _("Press S again for a new run.") : undefined;
    return {
      isRace: true,
      start: [goal(state), timeBar(table.clock.now, state.clock.running)],
      end: solvedCount(state.solved),
      caption: inARow(state.in_a_row),
      frozen,
      note: frozen ? _("Time is up!") : (question ?? ghost),
      cover: state.status === "waiting" ? html`<b class="countdown" role="status">${count}</b>` : undefined,
      actions: [
        {
          name: "skip",
          icon: "next",
          label: _("Skip −10 s"),
          keys: ["n"],
          once: true,
          disabled: !table.game.isPlayable,
          run: skip,
        },
        // Once a move is made, S is Swap.
        { ...again, keys: table.game.plays.length ? undefined : again.keys, rare: true, run: abandon },
      ],
    };
  }
}
