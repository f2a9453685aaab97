// One pupil: her figures, weeks, tricks and slips, and the hands behind them.
/** @import { Figures, LessonName, PupilReply, PupilView } from "../../net/protocol.js" */
/** @import { ClassPage } from "./class-page.js" */
import { aimedHand } from "../../parts/race/aimed-hand.js";
import { html, icon, nothing } from "../../ui/dom.js";
import { packName } from "../../ui/packs.js";
import { loading } from "../../ui/page.js";
import { slipName } from "../../ui/slips.js";
import { _, dayName, duration, ngettext } from "../../ui/text.js";
import { trickName } from "../../ui/tricks.js";
import { handCards } from "./hand-cards.js";
import { hasTricks, showPupilOptions } from "./pupil-options.js";
import { count, daysAgo, FEW, gap, inPercent, outOf, share } from "./share.js";

/** @typedef {PupilReply["only"]} Only */

const MORE_HANDS = 24;

/** @param {PupilReply} reply */
function figures({ total, this_week: week }) {
  /** @param {string} label @param {(span: Figures) => unknown} figure */
  const row = (label, figure) =>
    html`<tr>
      <th scope="row">${label}</th>
      <td>${figure(week)}</td>
      <td>${figure(total)}</td>
    </tr>`;
  return html`<table class="own-figures">
    <tr>
      <td></td>
      <th scope="col">${_("These 7 days")}</th>
      <th scope="col">${_("Since the start")}</th>
    </tr>
    ${row(_("Hands solved"), ({ solved }) => html`<b>${count(solved)}</b>`)}
    ${row(_("On their own"), ({ unaided, tried }) => share(unaided, tried, FEW.hands))}
    ${row(_("Right first time"), ({ first_time: first, tried }) => share(first, tried, FEW.hands))}
    ${row(_("Time for a typical hand"), ({ middling_ms: ms }) =>
      ms ? html`<b>${duration(ms)}</b>` : gap(_("Too few hands to tell")),
    )}
  </table>`;
}

/** It scrolls, from the latest back. @param {PupilReply} reply */
function weeks({ weeks: all }) {
  const most = Math.max(1, ...all.map(([, { tried }]) => tried));
  /** @param {[string, Figures]} week */
  const column = ([monday, { tried, solved, unaided }]) => {
    const values = { day: dayName(monday), tried, solved, unaided };
    const label = _("Week of {day}: tried {tried}, solved {solved}, on their own {unaided}", values);
    const parts = [tried - solved, solved - unaided, unaided];
    return html`<span role="img" aria-label=${label} title=${label}>
      <b>${tried || "–"}</b>
      <span class="stacked" .style=${`--share: ${tried / most}`}>
        ${parts.map((n) => html`<i .style=${`flex-grow: ${n}`}></i>`)}
      </span>
      <b class=${tried < FEW.hands ? "thin" : ""}>${tried ? inPercent(unaided, tried) : "\u00a0"}</b>
      <small>${dayName(monday)}</small>
    </span>`;
  };
  return html`<section class="stack">
    <h4>${_("Hands tried each week, and the share on their own")}</h4>
    <div class="own-weeks" role="group" aria-label=${_("Week by week")} tabindex="0">
      <div>${all.map(column)}</div>
    </div>
    <p class="week-key" aria-hidden="true">
      <span>${_("Not solved")}</span><span>${_("With help")}</span><span>${_("On their own")}</span>
    </p>
  </section>`;
}

/** @param {PupilReply} reply */
function tricks({ tricks: strengths }) {
  const rows = strengths.map(
    ({ trick, unaided, tried }) =>
      html`<li><span>${trickName(trick)}</span>${share(unaided, tried, FEW.trick)}</li>`,
  );
  return html`<section class="stack">
    <h4>${_("Tricks: on their own, of the last ten tries")}</h4>
    <ul class="own-tricks">
      ${rows}
    </ul>
  </section>`;
}

/** @param {PupilReply} reply */
function lesson({ stars }) {
  const rows = /** @type {[LessonName, number[]][]} */ (Object.entries(stars)).map(([name, stages]) => {
    const [earned, most] = [stages.reduce((sum, each) => sum + each), 3 * stages.length];
    return html`<li><span>${trickName(name)}</span>${share(earned, most, 0, [outOf(earned, most), ""])}</li>`;
  });
  return html`<section class="stack">
    <h4>${_("Lesson stars")}</h4>
    <ul class="own-tricks">
      ${rows}
    </ul>
  </section>`;
}

/** Pressed again, it shows them all. @param {ClassPage} page @param {PupilReply} reply @param {Only} only */
function narrow(page, { pupil, only: now }, only) {
  page.show("pupils", { pupil, ...(only && only !== now && { only }) });
  document.querySelector(".own-hands")?.scrollIntoView({ block: "nearest" });
}

/** @param {ClassPage} page @param {PupilReply} reply */
function slips(page, reply) {
  const rows = reply.slips.map(
    ([kind, hands]) =>
      html`<li>
        <button type="button" aria-pressed=${kind === reply.only} @click=${() => narrow(page, reply, kind)}>
          <span>${slipName(kind)}</span>
          ${share(hands, reply.latest, 0, [ngettext("{n} hand", "{n} hands", hands), ""])}
        </button>
      </li>`,
  );
  return html`<section class="stack">
    <h4>${ngettext("Slips in the last {n} hand", "Slips in the last {n} hands", reply.latest)}</h4>
    ${
      rows.length
        ? html`<ul class="own-slips">
            ${rows}
          </ul>`
        : html`<p class="soft">${_("No wrong answers.")}</p>`
    }
  </section>`;
}

/** @param {ClassPage} page @param {PupilReply} reply */
function again(page, { pupil, again: offer, waiting, only }) {
  const set = ngettext("{n} hand is already set as work.", "{n} hands are already set as work.", waiting);
  const news = html`<p class="soft" role="status">${waiting ? set : nothing}</p>`;
  if (page.isAway) return nothing;
  if (!offer) return waiting ? news : nothing;
  const hands = offer.hands.map(([cards, target]) => ({ cards, target }));
  const title = ngettext("{n} hand to try again", "{n} hands to try again", hands.length);
  const open = () =>
    page.setWork({ hands: offer.task.hands, setup: offer.task.setup, pupils: [pupil], title, stays: true });
  const why = only && only !== "missed" ? slipName(only) : _("Missed, and not solved since");
  return html`<div class="set-again">
    <div class="grow">
      <b>${why}</b>
      <div class="again-hands">${hands.map((hand) => aimedHand(hand, hands))}</div>
      ${news}
    </div>
    <button type="button" class="primary" @click=${open}>${icon("pencil")}${_("Set these again")}</button>
  </div>`;
}

/** @param {ClassPage} page @param {PupilReply} reply */
function latestHands(page, reply) {
  const { pupil, only, hands, missed, latest, total } = reply;
  /** @type {[Only, string][]} */
  const filters = [[null, _("All")]];
  if (missed || only === "missed") filters.push(["missed", `${_("Missed")} · ${missed}`]);
  if (only && only !== "missed") filters.push([only, slipName(only)]);
  const buttons = filters.map(
    ([kind, label]) =>
      html`<button
        type="button"
        aria-pressed=${kind === only}
        @click=${() => page.show("pupils", { pupil, ...(kind && { only: kind }) })}
      >
        ${label}
      </button>`,
  );
  const showMore = () => page.show("pupils", { ...page.where, most: `${hands.length + MORE_HANDS}` });
  const rest = html`<p class="soft">${_("Earlier hands are in the class's spreadsheet.")}</p>`;
  const more = html`<button type="button" class="more-hands" @click=${showMore}>${_("More hands")}</button>`;
  return html`<section class="stack">
    <div class="row own-hands">
      <h4 class="grow">${_("Latest hands")}</h4>
      ${buttons.length > 1 ? html`<div class="choices">${buttons}</div>` : nothing}
    </div>
    ${again(page, reply)} ${handCards(page, hands)}
    ${reply.has_more ? more : total.hands > latest ? rest : nothing}
  </section>`;
}

/** @param {ClassPage} page @param {PupilView} pupil @param {PupilReply} reply */
function record(page, pupil, reply) {
  if (!reply.latest) {
    const card = page.paper("cards", { pupil: pupil.id });
    return html`<div class="row">
      <p class="soft grow">${_("No hands played yet.")}</p>
      <a class="button primary" target="_blank" href=${card}>${icon("print")}${_("Print the card")}</a>
    </div>`;
  }
  return html`<div class="columns">
      ${figures(reply)}${weeks(reply)}${hasTricks(pupil) ? tricks(reply) : lesson(reply)}${slips(page, reply)}
    </div>
    ${latestHands(page, reply)}`;
}

/**
 * @param {ClassPage} page @param {PupilView} pupil @param {PupilReply | null} reply null until hers has come
 * @param {() => void} back
 */
export function pupilPage(page, pupil, reply, back) {
  const day = reply?.last_played;
  const about = [
    packName(pupil.pack),
    day && _("Last played {when}", { when: daysAgo(day, page.view.today) }),
  ];
  return html`<div class="stack pupil-page">
    <div class="pupil-head">
      <button type="button" class="round" aria-label=${_("All pupils")} @click=${back}>
        ${icon("previous")}
      </button>
      ${page.names.face(pupil)}
      <div class="grow">
        <h3><bdi translate="no">${page.names.of(pupil)}</bdi></h3>
        <p class="soft">${about.filter(Boolean).join(" · ")}</p>
      </div>
      <button
        type="button"
        aria-label=${_("More for {name}", { name: page.names.of(pupil) })}
        @click=${() => showPupilOptions(page, pupil.id)}
      >
        ${icon("more")}<span>${_("More")}</span>
      </button>
    </div>
    ${reply ? record(page, pupil, reply) : loading()}
  </div>`;
}
