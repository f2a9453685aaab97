/** @import { PackName, ProgressView, Refusal, SprintRun } from "../../net/protocol.js" */
import { handLink, isForInfants, STANDARD, toQuery } from "../../core/setup.js";
import { openLookup } from "../../net/lookup.js";
import { utcOffset } from "../../parts/facts.js";
import { aimedHand } from "../../parts/race/aimed-hand.js";
import { noteTold } from "../../parts/wins/told.js";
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
import { fold } from "./fold.js";
import { ownLesson } from "./lesson.js";
import { nextThing } from "./next.js";
import { rankBanner } from "./rank.js";
import { ratingPanel } from "./rating.js";
import { tricks } from "./tricks.js";
import { week } from "./week.js";

const RUNS_SHOWN = 40;
const MISSED_SHOWN = 6;

/** Runs of different lengths or rules cannot be compared. @param {SprintRun} run */
const kindOf = ({ seconds, setup }) =>
  minutes(seconds) + (toQuery(setup).toString() ? ` · ${describe(setup)}` : "");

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
      _(
        "Your rank, rating, stars, scores, solved hands and card backs are deleted from the server. This cannot be undone.",
      ),
      () => ask({ type: "erase", ...utcOffset() }),
      { whose: ownPlayer() },
    );

  /** @param {number | null} page */
  const chooseBack = (page) => ask({ type: "card_back", page, ...utcOffset() });

  /** @param {ProgressView} progress @param {{ kind?: string, pack?: PackName | null }} [chosen] */
  function draw(progress, chosen = {}) {
    if (!progress.rank.points) noteTold(0); // after Erase, her hands may be numbered afresh
    if (progress.card_back) document.body.dataset.cardBack = `${progress.card_back}`;
    else delete document.body.dataset.cardBack;
    const notice = isPupil
      ? html`<p>${_("Your teacher can see your play.")} ${_("Only your teacher can erase it.")}</p>`
      : nothing;
    const eraseButton = isPupil
      ? nothing
      : html`<button type="button" @click=${erase}>${icon("bin")}${_("Erase")}</button>`;
    // The tricks and the album belong to the standard cards. An album that is well begun is not taken away.
    const { setup, collected, ratings } = progress;
    // A pack that a link opened is not her own setup, though it may be all that she plays.
    const playsDeck = !setup.dealing.pack && (!ratings.length || ratings.some(({ pack }) => !pack));
    const hasAlbum = playsDeck || (collected > 1 && !isForInfants(setup));
    showPage(
      html`<div class="progress">
        ${rankBanner(progress)}
        ${ratingPanel(progress, chosen.pack, (pack) => draw(progress, { ...chosen, pack }))}
        ${nextThing(progress)} ${hasAlbum ? album(progress, chooseBack) : nothing} ${missed(progress)}
        <div class="folds">
          ${week(progress)} ${setup.dealing.pack ? ownLesson(progress) : tricks(progress)}
          ${sprints(progress, chosen.kind, (kind) => draw(progress, { ...chosen, kind }))}
        </div>
        <section class="stack own-data">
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

/**
 * @param {ProgressView} progress @param {string | undefined} chosen @param {(kind: string) => void} choose
 */
function sprints({ sprints: runs }, chosen, choose) {
  if (!runs.length) return nothing;
  const kinds = [...new Set(runs.map(kindOf).reverse())];
  const kind = chosen ?? kinds[0];
  /** @type {[string, string][]} */
  const lengths = kinds.map((each) => [each, each]);
  const shown = runs.filter((run) => kindOf(run) === kind).slice(-RUNS_SHOWN);
  return fold(
    _("Sprint scores"),
    `${kind} · ${_("Latest: {n}", { n: shown[shown.length - 1].score })}`,
    html`${scoreChart(shown)}${choice(_("Length"), lengths, kind, choose)}`,
  );
}

/** @param {ProgressView} progress */
function missed({ missed: hands, missed_count: count, setup }) {
  if (!count) return nothing;
  const dealing = setup.dealing.pack ? setup.dealing : STANDARD.dealing;
  const links = hands
    .slice(0, MISSED_SHOWN)
    .map(
      (hand) =>
        html`<a class="button hand-link" href=${handLink(hand, "/", dealing)}>${aimedHand(hand, hands)}</a>`,
    );
  return html`<section class="panel stack missed-hands">
    <div class="row spread">
      <h2>${_("Missed hands")}</h2>
      <a class="button" href="/?review=1">
        ${icon("restart")}${ngettext("Practise {n} hand", "Practise {n} hands", count)}
      </a>
    </div>
    <div class="row">${links}</div>
  </section>`;
}
