/** @import { Start } from "../../core/messages.js" */
/** @import { DailyStanding, DailyState, Facts } from "../../net/protocol.js" */
/** @import { Scene } from "../../table/scene.js" */
import { askFacts } from "../../parts/facts.js";
import { openMainTable } from "../../parts/main-table.js";
import { handList } from "../../parts/race/hand-list.js";
import { runFigures, scoreLine } from "../../parts/race/run-picture.js";
import { fan } from "../../parts/stage/pictures.js";
import { goal } from "../../table/hud.js";
import { unbounced } from "../../ui/actions.js";
import { celebrate } from "../../ui/confetti.js";
import { copy } from "../../ui/copy.js";
import { html, icon, nothing } from "../../ui/dom.js";
import { loading } from "../../ui/page.js";
import { _, duration, ngettext } from "../../ui/text.js";

const HANDS = 5;

/** @param {boolean} look @returns {Start} */
const start = (look) => ({
  type: "start",
  mode: "daily",
  look,
  utc_offset_minutes: -new Date().getTimezoneOffset(),
});

/** @param {AbortSignal} signal */
export function open(signal) {
  /** @type {Facts | null} */
  let facts = null;
  const table = openMainTable(
    {
      opening: () => start(true),
      keepsAwake: ({ status }) => status === "playing",
      scene,
      arrived: (state, before) => {
        if (before?.status === "playing" && state.status === "over" && state.solved === HANDS) celebrate();
        if (state.status !== "over") return;
        askFacts(signal, (latest) => {
          facts = latest;
          table.draw();
        });
      },
      idle: () => ({ page: loading() }),
    },
    signal,
  );
  const skip = unbounced(() => table.game.send({ type: "skip" }));
  // A tab left open overnight should show the new day.
  const refresh = () =>
    !document.hidden && table.game.state?.status !== "playing" && table.game.open(start(true));
  document.addEventListener("visibilitychange", refresh, { signal });

  /** @param {DailyState} state @returns {Scene} */
  function scene(state) {
    const begin = () => table.game.open(start(false));
    if (state.status === "over") return { page: result(state, facts) };
    if (state.status === "waiting") {
      const rules = _(
        "Five hands from easy to expert, the same for everyone today. One try, and the clock does not stop.",
      );
      const page = html`<section class="stage">
        ${fan([null, null, null, null, 5], "calendar")} ${heading(state)}
        <p class="lead">${rules}</p>
        <button type="button" class="primary large go" @click=${begin}>${_("Start")}</button>
        ${table.remark ?? nothing}
      </section>`;
      return { page, shortcuts: [{ name: "start", label: _("Start"), keys: ["Enter"], run: begin }] };
    }
    return {
      start: goal(state),
      end: html`<span class="chip">${state.marks.length + 1} / ${HANDS}</span>`,
      note: marks(state),
      actions: [
        {
          name: "skip",
          icon: "next",
          label: _("Skip"),
          keys: ["n"],
          once: true,
          disabled: !table.game.isPlayable,
          run: skip,
        },
      ],
    };
  }
}

/** @param {DailyState} state */
function heading({ day }) {
  const date = new Date(`${day}T12:00`).toLocaleDateString(document.documentElement.lang, {
    dateStyle: "full",
  });
  return html`<div>
    <h2 class="title">${_("Daily five")}</h2>
    <p class="soft">${date}</p>
  </div>`;
}

/** It holds its place until the number arrives, so that no button moves. @param {number} days */
function streak(days) {
  return html`<p class="ribbon" .style=${days ? "" : "visibility: hidden"}>
    ${icon("flame")}${ngettext("{n} day in a row", "{n} days in a row", days)}
  </p>`;
}

/** @param {DailyState} state */
function marks({ marks: made, solved }) {
  const boxes = Array.from({ length: HANDS }, (_unused, at) =>
    at in made
      ? html`<i class=${made[at] ? "hit" : "miss"}>${icon(made[at] ? "check" : "close")}</i>`
      : html`<i></i>`,
  );
  return html`<span class="marks" role="img" aria-label=${_("Solved: {n}", { n: solved })}>${boxes}</span>`;
}

/** No cards and no answers, so it spoils nothing. @param {DailyState} state @param {number} days in a row */
function shareText({ day, marks: made, solved, clock }, days) {
  const squares = made.map((hit) => (hit ? "🟩" : "⬜")).join("");
  const flame = days > 1 ? ` · 🔥${days}` : "";
  const title = `${_("Twenty-Four")} · ${_("Daily five")} · ${day}`;
  const score = `${squares} ${solved}/${HANDS} · ${duration(clock.elapsed_ms)}${flame}`;
  return [title, score, `${location.origin}/daily`].join("\n");
}

/** Nobody is told that they are in the lower half. @param {DailyStanding} standing */
function standingLine({ players, ahead_of: n }) {
  return 2 * n >= players - 1
    ? _("Ahead of {n} of the {total} others who finished today.", { n, total: players - 1 })
    : _("{n} players have finished today, and you are one of them.", { n: players });
}

/** @param {DailyState} state @param {Facts | null} facts */
function result(state, facts) {
  const { standing, streak: days = 0 } = facts ?? {};
  const share = (/** @type {Event} */ event) => copy(shareText(state, days), event);
  const score = scoreLine(`${state.solved}/${HANDS}`, duration(state.clock.elapsed_ms));
  return html`<section class="stage">
    <div class="result">
      <div class="stage">
        ${heading(state)} ${score} ${marks(state)}${streak(days)}
        ${standing ? html`<p class="lead">${standingLine(standing)}</p>` : nothing}
        <button type="button" class="primary large go" @click=${share}>${_("Copy result")}</button>
        <p class="soft">${_("Five new hands come at midnight.")}</p>
      </div>
      <div class="panel stack">${runFigures(state.hands)}${handList(state.hands)}</div>
    </div>
  </section>`;
}
