/** @import { Level, ProgressView, Refusal, SprintRun } from "../../net/protocol.js" */
import { handLink, LEVELS, toQuery } from "../../core/setup.js";
import { openLookup } from "../../net/lookup.js";
import { confirmThen } from "../../ui/confirm.js";
import { newLink } from "../../ui/connection.js";
import { html, icon, nothing } from "../../ui/dom.js";
import { choice } from "../../ui/fields.js";
import { smallHand } from "../../ui/mini-cards.js";
import { loading, showPage } from "../../ui/page.js";
import { describe, levelMark } from "../../ui/setup-text.js";
import { _, duration, minutes, ngettext } from "../../ui/text.js";
import { scoreChart } from "./chart.js";

const RUNS_SHOWN = 40;

/** Runs of different lengths or rules cannot be compared. @param {SprintRun} run */
const kindOf = ({ seconds, setup }) =>
  minutes(seconds) + (toQuery(setup).toString() ? ` · ${describe(setup)}` : "");

/** @param {number} share */
const bar = (share) => html`<i class="bar"><i .style=${`width: ${100 * share}%`}></i></i>`;

/** @param {string} href @param {string} name @param {string} label */
const invitation = (href, name, label) =>
  html`<div class="row"><a class="button primary" href=${href}>${icon(name)}${label}</a></div>`;

/** @param {AbortSignal} signal */
export function open(signal) {
  const ask = openLookup(newLink(signal), (/** @type {ProgressView | Refusal} */ reply) =>
    reply.type === "error"
      ? showPage(html`<p class="panel problem" role="alert">${reply.message}</p>`)
      : draw(reply),
  );
  const erase = () =>
    confirmThen(
      _("Erase my history"),
      _("Your scores, streak and solved hands are deleted from the server. This cannot be undone."),
      () => ask({ type: "erase" }),
    );

  /** @param {ProgressView} progress @param {string} [kind] */
  function draw(progress, kind) {
    showPage(
      html`<div class="columns even">
        ${collection(progress)} ${streak(progress)}
        ${sprints(progress, kind, (chosen) => draw(progress, chosen))} ${times(progress)} ${missed(progress)}
        <section class="panel stack">
          <h2>${_("Your data")}</h2>
          <p class="soft">${_("It is kept on this server with no name or account, tied to this browser.")}</p>
          <div class="row">
            <a class="button" href="/history.xlsx" download>${icon("download")}${_("Download")}</a>
            <button type="button" @click=${erase}>${icon("bin")}${_("Erase")}</button>
          </div>
        </section>
      </div>`,
    );
  }

  showPage(loading());
  ask({ type: "progress", utc_offset_minutes: -new Date().getTimezoneOffset() });
}

/** @param {ProgressView} progress */
function collection({ collected, hands, has_solved: hasSolved }) {
  const whatCounts = _("This counts the hands of four cards, from A to K, that you make into 24.");
  return html`<section class="panel stack">
    <p class="figure">
      ${icon("cards")}<b>${collected}</b>${ngettext("of {n} hand solved", "of {n} hands solved", hands)}
    </p>
    ${hasSolved ? bar(collected / hands) : invitation("/", "play", _("Solve your first hand"))}
    ${hasSolved && !collected ? html`<p class="soft">${whatCounts}</p>` : nothing}
  </section>`;
}

/** @param {ProgressView} progress */
function streak({ streak: days, daily_left: left }) {
  const stillOpen = ngettext(
    "Your daily five is still open: {n} hand is left.",
    "Your daily five is still open: {n} hands are left.",
    left,
  );
  return html`<section class="panel stack">
    <p class="figure">${icon("flame")}<b>${days}</b>${ngettext("day in a row", "days in a row", days)}</p>
    ${left ? html`<p>${stillOpen}</p>` : nothing}
    ${invitation("/daily", "calendar", days || left ? _("Daily five") : _("Start a streak"))}
  </section>`;
}

/**
 * @param {ProgressView} progress @param {string | undefined} chosen @param {(kind: string) => void} choose
 */
function sprints({ sprints: runs }, chosen, choose) {
  const kinds = [...new Set(runs.map(kindOf).reverse())];
  const kind = chosen ?? kinds[0];
  /** @type {[string, string][]} */
  const lengths = kinds.map((each) => [each, each]);
  const shown = runs.filter((run) => kindOf(run) === kind).slice(-RUNS_SHOWN);
  const body = runs.length
    ? html`${scoreChart(shown)}${choice(_("Length"), lengths, kind, choose)}`
    : html`<p class="soft">${_("Run a sprint, and your scores climb across a chart here.")}</p>
        ${invitation("/sprint", "bolt", _("Sprint"))}`;
  return html`<section class="panel stack">
    <h2>${_("Sprint scores")}</h2>
    ${body}
  </section>`;
}

/** @param {ProgressView} progress */
function times({ levels }) {
  const slowest = Math.max(1, ...Object.values(levels).map((level) => level.median_ms));
  /** @param {Level} name */
  const row = (name) => {
    const ms = levels[name]?.median_ms;
    return html`<li>
      ${levelMark(name)} ${bar((ms ?? 0) / slowest)} <b>${ms === undefined ? "–" : duration(ms)}</b>
    </li>`;
  };
  return html`<section class="panel stack">
    <h2>${_("Solve time by level")}</h2>
    <ul class="times">
      ${LEVELS.map(row)}
    </ul>
    <p class="soft">${_("The middle time of your recent solves.")}</p>
  </section>`;
}

/** @param {ProgressView} progress */
function missed({ missed: hands, missed_count: count }) {
  const links = hands.map(
    (hand) => html`<a class="button hand-link" href=${handLink(hand)}>${smallHand(hand.cards)}</a>`,
  );
  const body = count
    ? html`<div class="row">${links}</div>
        ${invitation("/?review=1", "restart", ngettext("Practise {n} hand", "Practise {n} hands", count))}`
    : html`<p class="soft">${_("None so far. A hand that you skip waits here until you solve it.")}</p>`;
  return html`<section class="panel stack">
    <h2>${_("Missed hands")}</h2>
    ${body}
  </section>`;
}
