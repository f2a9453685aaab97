// A share of some tries. A bar and a number say it, and never a colour alone.
import { percent } from "../../core/percent.js";
import { html, nothing } from "../../ui/dom.js";
import { _, dayName } from "../../ui/text.js";

/** With fewer tries than this, a share says little. A trick has only its last ten. */
export const FEW = { hands: 10, trick: 5 };

/** @param {number} n */
export const count = (n) => n.toLocaleString(document.documentElement.lang);

/** @param {number} part @param {number} whole */
export const inPercent = (part, whole) =>
  (percent(part, whole) / 100).toLocaleString(document.documentElement.lang, { style: "percent" });

/** @param {number} part @param {number} whole */
export const outOf = (part, whole) => _("{n} of {total}", { n: count(part), total: count(whole) });

/** @param {string} meaning */
export const gap = (meaning) => html`<span aria-hidden="true">–</span><span class="unseen">${meaning}</span>`;

/**
 * @param {number} part @param {number} whole @param {number} few
 * @param {[unknown, unknown]} [words] large and small, in place of the percentage and the counts
 */
export function share(part, whole, few, words) {
  if (!whole && !words) return gap(_("Not tried yet"));
  const [large, small] = words ?? [inPercent(part, whole), outOf(part, whole)];
  return html`<span class="share ${whole < few ? "thin" : ""}">
    <b>${large}</b> <small>${small}</small>
    ${whole ? html`<i .style=${`--share: ${part / whole}`}></i>` : nothing}
  </span>`;
}

/** @param {string} day @param {string} today */
export function daysAgo(day, today) {
  const days = Math.round((Date.parse(day) - Date.parse(today)) / 86_400_000);
  if (days < -60) return dayName(day);
  return new Intl.RelativeTimeFormat(document.documentElement.lang, { numeric: "auto" }).format(days, "day");
}
