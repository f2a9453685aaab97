// A day that is over: how it went, and its hands to play as a set.
/** @import { PackName, PastDaily } from "../../net/protocol.js" */
import { isSolved } from "../../core/ending.js";
import { address, isForInfants } from "../../core/setup.js";
import { askOnce } from "../../net/ask-once.js";
import { dailyWords, isJunior } from "../../parts/daily.js";
import { utcOffset } from "../../parts/facts.js";
import { handList } from "../../parts/race/hand-list.js";
import { review } from "../../parts/race/review.js";
import { showDialog } from "../../ui/dialog.js";
import { html, icon, nothing } from "../../ui/dom.js";
import { _, duration } from "../../ui/text.js";
import { written } from "./calendar.js";
import { marks } from "./marks.js";

/** @param {string} day @param {PackName | null} pack @param {AbortSignal} signal */
export async function showPastDay(day, pack, signal) {
  const reply = await askOnce({ type: "past_daily", day, pack, ...utcOffset() }, signal);
  const title = written(day, { dateStyle: "long" });
  if (reply.type === "error") showDialog(title, html`<p>${reply.message}</p>`);
  if (reply.type === "past_daily") showDialog(title, page(reply, day, dailyWords(isJunior(pack)).total));
}

/** @param {PastDaily} past @param {string} day @param {number} total */
function page(past, day, total) {
  const { hands, setup, link } = past;
  const score = _("{n} of {total} solved", { n: hands.filter(isSolved).length, total });
  const time = isForInfants(setup) ? "" : ` · ${duration(hands.reduce((sum, { ms }) => sum + ms, 0))}`;
  const result = html`${marks(hands.map(isSolved), total)}<b>${score}${time}</b>`;
  return html`<div class="stack past-day">
    <p class="that-day">${hands.length ? result : marks([], total)}</p>
    <a class="button primary large" href=${address("/set", setup, { hands: link, day })}>
      ${icon("play")}${_("Play for fun")}
    </a>
    <p class="soft">${_("The calendar stays as it is.")}</p>
    ${review(past, setup)} ${hands.length ? handList(hands, setup) : nothing}
  </div>`;
}
