/** @import { Level, Rules, Setup } from "../types.js" */
import { asker } from "../asker.js";
import { confirmThen } from "../confirm.js";
import { html, icon } from "../dom.js";
import { choice } from "../fields.js";
import { smallHand } from "../mini-cards.js";
import { describe, handLink, levelMark, LEVELS, toQuery } from "../setup.js";
import { loading, stage, styles } from "../stage.js";
import { _, duration, minutes, ngettext } from "../text.js";
import { scoreChart } from "./chart.js";

await styles("forms", "pages", "progress");

/**
 * @typedef {{ at: number, seconds: number, setup: Setup, score: number }} Run
 * @typedef {object} Progress
 * @property {number} hands
 * @property {number} collected
 * @property {number} streak
 * @property {Partial<Record<Level, { solved: number, median_ms: number }>>} levels
 * @property {Run[]} sprints
 * @property {{ cards: number[], rules: Rules }[]} missed
 * @property {number} missed_count
 */

const RUNS_SHOWN = 40;

/** Runs of different lengths or rules cannot be compared. @param {Run} run */
const kindOf = ({ seconds, setup }) =>
  minutes(seconds) + (toQuery(setup).toString() ? ` · ${describe(setup)}` : "");

/** @param {number} share */
const bar = (share) => html`<i class="bar"><i .style=${`width: ${100 * share}%`}></i></i>`;

/** @param {string} href @param {string} name @param {string} label */
const invitation = (href, name, label) =>
  html`<div class="row"><a class="button primary" href=${href}>${icon(name)}${label}</a></div>`;

/** @param {AbortSignal} signal */
export function open(signal) {
  const ask = asker(
    (reply) =>
      reply.type === "error"
        ? stage(html`<p class="panel problem" role="alert">${reply.message}</p>`)
        : draw(reply),
    signal,
  );
  const erase = () =>
    confirmThen(
      _("Erase my history"),
      _("Your scores, streak and solved hands are deleted from the server. This cannot be undone."),
      () => ask({ type: "erase" }),
    );

  /** @param {Progress} progress @param {string} [kind] */
  function draw(progress, kind) {
    stage(html`<div class="columns even">
      ${collection(progress)}${streak(progress)}${sprints(progress, kind, (chosen) => draw(progress, chosen))}${times(progress)}
      ${missed(progress)}
      <section class="panel stack">
        <h2>${_("Your data")}</h2>
        <p class="soft">${_("It is kept on this server with no name or account, tied to this browser.")}</p>
        <div class="row">
          <a class="button" href="/history.csv" download>${icon("download")}${_("Download")}</a>
          <button type="button" @click=${erase}>${icon("bin")}${_("Erase")}</button>
        </div>
      </section>
    </div>`);
  }

  stage(loading());
  ask({ type: "progress", utc_offset_minutes: -new Date().getTimezoneOffset() });
}

/** @param {Progress} progress */
function collection({ collected, hands }) {
  return html`<section class="panel stack">
    <p class="figure">${icon("cards")}<b>${collected}</b>${ngettext("of {n} hand solved", "of {n} hands solved", hands)}</p>
    ${collected ? bar(collected / hands) : invitation("/", "play", _("Solve your first hand"))}
  </section>`;
}

/** @param {Progress} progress */
function streak({ streak: days }) {
  return html`<section class="panel stack">
    <p class="figure">${icon("flame")}<b>${days}</b>${ngettext("day in a row", "days in a row", days)}</p>
    ${invitation("/daily", "calendar", days ? _("Daily five") : _("Start a streak"))}
  </section>`;
}

/** @param {Progress} progress @param {string | undefined} chosen @param {(kind: string) => void} choose */
function sprints({ sprints: runs }, chosen, choose) {
  const kinds = [...new Set(runs.map(kindOf).reverse())];
  const kind = chosen ?? kinds[0];
  return html`<section class="panel stack">
    <h2>${_("Sprint scores")}</h2>
    ${
      runs.length
        ? html`${scoreChart(runs.filter((run) => kindOf(run) === kind).slice(-RUNS_SHOWN))}${choice(
            _("Length"),
            kinds.map((each) => [each, each]),
            kind,
            choose,
          )}`
        : html`<p class="soft">${_("Run a sprint, and your scores climb across a chart here.")}</p>${invitation("/sprint", "bolt", _("Sprint"))}`
    }
  </section>`;
}

/** @param {Progress} progress */
function times({ levels }) {
  const slowest = Math.max(1, ...Object.values(levels).map((level) => level.median_ms));
  /** @param {Level} name */
  const row = (name) => {
    const ms = levels[name]?.median_ms;
    return html`<li>${levelMark(name)}${bar((ms ?? 0) / slowest)}<b>${ms === undefined ? "–" : duration(ms)}</b></li>`;
  };
  return html`<section class="panel stack">
    <h2>${_("Solve time by level")}</h2>
    <ul class="times">${LEVELS.map(row)}</ul>
    <p class="soft">${_("The middle time of your recent solves.")}</p>
  </section>`;
}

/** @param {Progress} progress */
function missed({ missed: hands, missed_count: count }) {
  return html`<section class="panel stack">
    <h2>${_("Missed hands")}</h2>
    ${
      count
        ? html`<div class="row">${hands.map((hand) => html`<a class="button hand-link" href=${handLink(hand)}>${smallHand(hand.cards)}</a>`)}</div>
          ${invitation("/?review=1", "restart", ngettext("Practise {n} hand", "Practise {n} hands", count))}`
        : html`<p class="soft">${_("None so far. A hand that you skip waits here until you solve it.")}</p>`
    }
  </section>`;
}
