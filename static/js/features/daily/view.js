/** @import { Start } from "../../core/messages.js" */
/** @import { Dailies, DailyStanding, DailyState, Facts, OthersScore } from "../../net/protocol.js" */
/** @import { Scene } from "../../table/scene.js" */
import { isNewDeal } from "../../core/changes.js";
import { isForInfants, PACK_NAMES } from "../../core/setup.js";
import { askOnce } from "../../net/ask-once.js";
import { dailyFan, dailyWords, isJunior } from "../../parts/daily.js";
import { askFacts, utcOffset } from "../../parts/facts.js";
import { openMainTable } from "../../parts/main-table.js";
import { followDrill } from "../../parts/race/drill.js";
import { followFamily } from "../../parts/race/family.js";
import { handList } from "../../parts/race/hand-list.js";
import { review } from "../../parts/race/review.js";
import { scoreLine } from "../../parts/race/run-picture.js";
import { ownSetup } from "../../parts/setup/own.js";
import { goal } from "../../table/hud.js";
import { celebrate } from "../../ui/confetti.js";
import { copy } from "../../ui/copy.js";
import { closeDialog } from "../../ui/dialog.js";
import { html, icon, nothing } from "../../ui/dom.js";
import { loading } from "../../ui/page.js";
import { _, duration, ngettext } from "../../ui/text.js";
import { Calendar, written } from "./calendar.js";
import { marks } from "./marks.js";
import { showPastDay } from "./past-day.js";
import { askingSkip } from "./skip.js";

/** @param {AbortSignal} signal */
export function open(signal) {
  const linked = new URLSearchParams(location.search).get("pack");
  const pack = PACK_NAMES.find((name) => name === linked) ?? ownSetup().dealing.pack;
  const junior = isJunior(pack);
  const words = dailyWords(junior);
  /** @type {Facts | null} */
  let facts = null;
  /** @type {Dailies | null} */
  let dailies = null;
  /** @param {boolean} look @returns {Start} */
  const start = (look) => ({ type: "start", mode: "daily", look, pack, ...utcOffset() });
  const table = openMainTable(
    {
      opening: () => start(true),
      keepsAwake: ({ status }) => status === "playing",
      scene,
      arrived,
      refused: () => drill.refused(),
      idle: () => ({ page: loading() }),
    },
    signal,
  );
  const draw = () => table.draw();
  const [drill, family, skip] = [followDrill(table), followFamily(signal, draw), askingSkip(table)];
  const calendar = new Calendar(draw, (day) => showPastDay(day, pack, signal));
  // A tab left open overnight should show the new day.
  const refresh = () =>
    !document.hidden && table.game.state?.status !== "playing" && table.game.open(start(true));
  document.addEventListener("visibilitychange", refresh, { signal });

  /** @param {DailyState} state @param {DailyState | null} before */
  function arrived(state, before) {
    drill.arrived(state);
    const hasJustEnded = before?.status === "playing" && state.status === "over";
    // Another tab may have left the hand that Skip is asking about.
    if (hasJustEnded || (before && isNewDeal(state, before))) closeDialog();
    if (hasJustEnded && state.solved === state.total) celebrate();
    if (state.status === "over") family.ask({ type: "daily_family", day: state.day, pack });
    if (state.status !== "playing") lookUp(state);
  }

  /** @param {DailyState} state */
  async function lookUp({ status }) {
    if (status === "over") askFacts(signal, (latest) => ((facts = latest), draw()), pack);
    const reply = await askOnce({ type: "dailies", pack, ...utcOffset() }, signal);
    if (reply.type === "dailies") dailies = reply;
    draw();
  }

  /** @param {DailyState} state */
  const heading = ({ day }) =>
    html`<div>
      <h2 class="title">${words.name}</h2>
      <p class="soft">${written(day, { dateStyle: "full" })}</p>
    </div>`;

  /** It holds its place, so that no button moves. @param {DailyState} state */
  const month = ({ setup }) =>
    dailies ? calendar.picture(dailies, words, !isForInfants(setup)) : html`<div class="calendar"></div>`;

  /** @param {DailyState} state @returns {Scene} */
  function scene(state) {
    if (state.status === "over") return { page: family.isAwaited() ? loading() : result(state) };
    if (state.status === "waiting") return opening(state);
    const question = skip.question();
    return {
      start: goal({ ...state, setup: { ...state.setup, dealing: { ...state.setup.dealing, pack: null } } }),
      end: html`<span class="chip">${state.marks.length + 1} / ${state.total}</span>`,
      note: question ?? marks(state.marks, state.total),
      keepsNote: Boolean(question),
      isRace: !isForInfants(state.setup),
      actions: [
        {
          name: "skip",
          icon: "next",
          label: _("Skip"),
          keys: ["n"],
          once: true,
          disabled: !table.game.isPlayable,
          run: skip.run,
        },
      ],
    };
  }

  /** @param {DailyState} state @returns {Scene} */
  function opening(state) {
    const begin = () => table.game.open(start(false));
    const rules = !junior
      ? _(
          "Five hands from easy to expert, the same for everyone today. One try, and the clock does not stop.",
        )
      : isForInfants(state.setup)
        ? _("Three hands with + and −. Take your time.")
        : _("Three hands with + and −. One try, and the clock does not stop.");
    const page = html`<section class="stage">
      <div class="result daily">
        <div class="stage">
          ${dailyFan(junior)} ${heading(state)}
          <p class="lead">${rules}</p>
          <button type="button" class="primary large go" @click=${begin}>${_("Start")}</button>
          ${table.remark ?? nothing}
        </div>
        ${month(state)}
      </div>
    </section>`;
    return { page, shortcuts: [{ name: "start", label: _("Start"), keys: ["Enter"], run: begin }] };
  }

  /** No cards and no answers, so it spoils nothing. @param {DailyState} state */
  function shareText({ day, marks: made, solved, total, clock, setup }) {
    const squares = made.map((hit) => (hit ? "🟩" : "⬜")).join("");
    const days = facts?.streak ?? 0;
    const time = !isForInfants(setup) && duration(clock.elapsed_ms);
    const score = [`${squares} ${solved}/${total}`, time, days > 1 && `🔥${days}`].filter(Boolean);
    const link = `${location.origin}/daily${junior ? `?pack=${pack}` : ""}`;
    return [`${_("Twenty-Four")} · ${words.name} · ${day}`, score.join(" · "), link].join("\n");
  }

  /** A try that ended after midnight has no need to wait. @param {string} day */
  const nextDay = (day) =>
    dailies && dailies.today > day
      ? html`<button type="button" @click=${refresh}>${icon("calendar")}${words.waiting}</button>`
      : html`<p class="soft">${words.tomorrow}</p>`;

  /** @param {DailyState} state */
  function result(state) {
    const { day, solved, total, setup, hands } = state;
    const isTimed = !isForInfants(setup);
    // Time breaks ties in the standing, and a try may have ended after midnight.
    const standing = isTimed && dailies?.today === day && facts?.standing;
    const share = (/** @type {Event} */ event) => copy(shareText(state), event);
    const under = isTimed
      ? duration(state.clock.elapsed_ms)
      : ngettext("hand solved", "hands solved", solved);
    /** @param {OthersScore} score */
    const theirs = (score) =>
      html`<b>${score.solved}/${score.total}</b> ${
          score.total === total
            ? isTimed && score.ms !== null
              ? html`<small>${duration(score.ms)}</small>`
              : nothing
            : html`<small>${dailyWords(!junior).name}</small>`
        }`;
    return html`<section class="stage">
      <div class="result daily over">
        <div class="column">
          <div class="stage headline">
            ${heading(state)} ${scoreLine(`${solved}/${total}`, under)} ${marks(state.marks, total)}
            ${ribbon(isTimed && isNewBest(day, total, dailies), facts?.streak ?? 0)}
            <a class="button primary large go" href="/">${icon("play")}${_("Keep playing")}</a>
            <div class="row">
              ${isTimed ? html`<a class="button" href="/sprint">${icon("bolt")}${_("Sprint")}</a>` : nothing}
              <button type="button" @click=${share}>${icon("link")}${_("Copy result")}</button>
            </div>
            ${family.picture(_("Others on this device"), theirs)}
            ${standing ? html`<p class="lead">${standingLine(standing)}</p>` : nothing} ${nextDay(day)}
            ${table.remark ?? nothing}
          </div>
          <div class="panel stack whole-run">${handList(hands, setup)}</div>
        </div>
        <div class="column">${month(state)} ${review(state, setup, drill)}</div>
      </div>
    </section>`;
  }
}

/** Quicker than each other full score, of which there is one at least.
 * @param {string} day @param {number} total @param {Dailies | null} dailies */
function isNewBest(day, total, dailies) {
  const full = dailies?.days.filter(({ score }) => score === total) ?? [];
  return full.length > 1 && full.find(({ ms }) => ms === dailies?.best_ms)?.day === day;
}

/** It holds its place until the number arrives, so that no button moves.
 * @param {boolean} isBest @param {number} days in a row */
function ribbon(isBest, days) {
  const inARow = ngettext("{n} day in a row", "{n} days in a row", days);
  return html`<div class="ribbons">
    ${isBest ? html`<p class="ribbon best">${icon("trophy")}${_("Best time")}</p>` : nothing}
    <p class="ribbon" .style=${days ? "" : "visibility: hidden"}>${icon("flame")}${inARow}</p>
  </div>`;
}

/** Nobody is told that they are in the lower half. @param {DailyStanding} standing */
function standingLine({ players, ahead_of: n }) {
  return 2 * n >= players - 1
    ? _("Ahead of {n} of the {total} others who finished today.", { n, total: players - 1 })
    : _("{n} players have finished today, and you are one of them.", { n: players });
}
