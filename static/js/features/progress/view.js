/** @import { ProgressView, Refusal, SprintRun } from "../../net/protocol.js" */
import { handLink, isForInfants, STANDARD, toQuery } from "../../core/setup.js";
import { openLookup } from "../../net/lookup.js";
import { utcOffset } from "../../parts/facts.js";
import { aimedHand } from "../../parts/race/aimed-hand.js";
import { ownPlayer } from "../../ui/animal.js";
import { confirmThen } from "../../ui/confirm.js";
import { newLink } from "../../ui/connection.js";
import { html, icon, nothing } from "../../ui/dom.js";
import { choice } from "../../ui/fields.js";
import { loading, showPage } from "../../ui/page.js";
import { describe } from "../../ui/setup-text.js";
import { _, minutes, ngettext } from "../../ui/text.js";
import { album } from "./album.js";
import { scoreChart } from "./chart.js";
import { ownLesson } from "./lesson.js";
import { rankBanner } from "./rank.js";
import { tricks } from "./tricks.js";
import { week } from "./week.js";

const RUNS_SHOWN = 40;

/** Runs of different lengths or rules cannot be compared. @param {SprintRun} run */
const kindOf = ({ seconds, setup }) =>
  minutes(seconds) + (toQuery(setup).toString() ? ` · ${describe(setup)}` : "");

/** @param {string} href @param {string} name @param {string} label */
const invitation = (href, name, label) =>
  html`<div class="row"><a class="button" href=${href}>${icon(name)}${label}</a></div>`;

/** @param {AbortSignal} signal */
export function open(signal) {
  const ask = openLookup(newLink(signal), (/** @type {ProgressView | Refusal} */ reply) =>
    reply.type === "error"
      ? showPage(html`<p class="panel problem" role="alert">${reply.message}</p>`)
      : draw(reply),
  );
  const isPupil = Boolean(document.body.dataset.className);
  const erase = () =>
    confirmThen(
      _("Erase my history"),
      _("Your rank, stars, scores and solved hands are deleted from the server. This cannot be undone."),
      () => ask({ type: "erase", ...utcOffset() }),
      { whose: ownPlayer() },
    );

  /** @param {ProgressView} progress @param {string} [kind] */
  function draw(progress, kind) {
    const notice = isPupil
      ? html`<p>${_("Your teacher can see your play.")} ${_("Only your teacher can erase it.")}</p>`
      : nothing;
    const eraseButton = isPupil
      ? nothing
      : html`<button type="button" @click=${erase}>${icon("bin")}${_("Erase")}</button>`;
    // The tricks and the album belong to the standard cards. An album that is well begun is not taken away.
    const { setup, collected } = progress;
    const hasAlbum = !setup.dealing.pack || (collected > 1 && !isForInfants(setup));
    showPage(
      html`<div class="columns even">
        <div class="stack across">${rankBanner(progress)}${openDaily(progress)}</div>
        ${week(progress)} ${setup.dealing.pack ? ownLesson(progress) : tricks(progress)}
        ${hasAlbum ? album(progress) : nothing} ${missed(progress)}
        ${sprints(progress, kind, (chosen) => draw(progress, chosen))}
        <section class="panel stack across">
          <h2>${_("Your data")}</h2>
          <p class="soft">
            ${_("It is kept on this server, with no account. Your key takes it to another device.")}
          </p>
          ${notice}
          <div class="row">
            <a class="button" href="/me?own">${icon("key")}${_("Your key")}</a>
            <a class="button" href="/history.xlsx" download>${icon("download")}${_("Download")}</a>
            ${eraseButton}
          </div>
        </section>
      </div>`,
    );
  }

  showPage(loading());
  ask({ type: "progress", ...utcOffset() });
}

/** @param {ProgressView} progress */
function openDaily({ daily_left: left }) {
  const stillOpen = ngettext(
    "Your daily five is still open: {n} hand is left.",
    "Your daily five is still open: {n} hands are left.",
    left,
  );
  return left ? html`<a class="button" href="/daily">${icon("calendar")}${stillOpen}</a>` : nothing;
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
function missed({ missed: hands, missed_count: count, setup }) {
  const dealing = setup.dealing.pack ? setup.dealing : STANDARD.dealing;
  const links = hands.map(
    (hand) =>
      html`<a class="button hand-link" href=${handLink(hand, "/", dealing)}>${aimedHand(hand, hands)}</a>`,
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
