// Chosen hands in order, at the player's own pace.
/** @import { SetState as State } from "../../net/protocol.js" */
/** @import { Scene } from "../../table/scene.js" */
import { isSolved } from "../../core/ending.js";
import { fromQuery } from "../../core/setup.js";
import { openMainTable } from "../../parts/main-table.js";
import { drillIn } from "../../parts/race/drill.js";
import { ownPaceScene, playOutAfterGivingUp } from "../../parts/race/own-pace.js";
import { handList } from "../../parts/race/hand-list.js";
import { runFigures, scoreLine } from "../../parts/race/run-picture.js";
import { challengeButton } from "../../parts/share-link.js";
import { pile } from "../../parts/stage/pictures.js";
import { isInfant } from "../../table/age.js";
import { celebrate } from "../../ui/confetti.js";
import { html, icon, nothing } from "../../ui/dom.js";
import { loading, problemPage } from "../../ui/page.js";
import { _, dayName, ngettext } from "../../ui/text.js";

/** @param {AbortSignal} signal */
export function open(signal) {
  const query = new URLSearchParams(location.search);
  const [hands, setup] = [query.get("hands") ?? "", fromQuery(query)];
  const start = /** @type {const} */ ({ type: "start", mode: "set", hands, setup });
  const drill = drillIn(query);
  const day = /^\d{4}-\d\d-\d\d$/.exec(query.get("day") ?? "")?.[0]; // of a past daily
  const forFun = day && _("The daily of {day}, for fun", { day: dayName(day) });
  const wayBack = day
    ? html`<a class="button primary large go" href="/daily">${_("Back to the daily")}</a>`
    : drill?.wayBack;
  let problem = "";
  const table = openMainTable(
    {
      opening: (last) => ({ ...start, look: true, resume: Boolean(last) }),
      idle: () => ({ page: problem ? problemPage(problem) : loading() }),
      refused: (refusal, cause) => cause?.type === "start" && (problem = refusal.message),
      scene,
      /** @param {State} state @param {State | null} before */
      arrived: (state, before) => {
        playOutAfterGivingUp(state, before, table);
        if (before?.deal && !state.deal && state.hands.every(isSolved)) celebrate();
      },
    },
    signal,
  );

  /** @param {State} state @returns {Scene} */
  function scene(state) {
    const { marks, total, may_be_impossible: mayBeImpossible } = state;
    if (state.deal) {
      const playing = ownPaceScene(state, table, { done: marks.length, total, mayBeImpossible });
      const at = marks.length - Number(state.status !== "playing");
      return drill || forFun ? { ...playing, caption: drill?.caption(at) ?? forFun } : playing;
    }
    // `state.solved` also counts an answer that was copied.
    const solved = state.hands.filter(isSolved).length;
    const kept = new URLSearchParams([...query].filter(([name]) => name !== "after"));
    const here = `${location.pathname}?${kept}`;
    const isTimed = !isInfant(state);
    const page = html`<section class="stage">
      <div class="result">
        <div class="stage">
          <h2>${drill ? _("Drill") : (forFun ?? _("Set"))}</h2>
          ${scoreLine(`${solved}/${total}`, ngettext("hand solved", "hands solved", solved))} ${pile(solved)}
          ${wayBack ?? nothing}
          <button
            type="button"
            class=${wayBack ? "go" : "primary large go"}
            @click=${() => table.game.open(start)}
          >
            ${icon("restart")}${_("Play again")}
          </button>
          ${solved && isTimed ? challengeButton("set", here, state.about) : nothing}
        </div>
        <div class="panel stack">
          ${isTimed ? runFigures(state.hands) : nothing}${handList(state.hands, state.setup)}
        </div>
      </div>
    </section>`;
    return { page };
  }
}
