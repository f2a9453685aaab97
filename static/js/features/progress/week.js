// The latest seven days against the seven before.
/** @import { DayOfPlay, Figures, ProgressView } from "../../net/protocol.js" */
import { percent } from "../../core/percent.js";
import { isForInfants } from "../../core/setup.js";
import { html, nothing } from "../../ui/dom.js";
import { _, duration } from "../../ui/text.js";
import { fold } from "./fold.js";

/** A hand lost to a clock or a rival was not tried, and does not count against her. @param {Figures} span */
const onOwn = ({ tried, unaided }) => (tried ? percent(unaided, tried) / 100 : null);

/**
 * Only what is true, and never a reproach.
 * @param {Figures} now @param {Figures} before @param {boolean} isTimed
 */
function verdict(now, before, isTimed) {
  if (!now.hands) return _("Play a hand to start this week.");
  if (!before.hands) return _("Next week you can compare.");
  if (isTimed && now.middling_ms && before.middling_ms && now.middling_ms < 0.95 * before.middling_ms)
    return _("You are getting faster!");
  const isEnough = Math.min(now.tried, before.tried) >= 5;
  if (isEnough && (onOwn(now) ?? 0) > (onOwn(before) ?? 0) + 0.05) return _("You solve more without help!");
  return now.solved > before.solved ? _("More hands than last week!") : _("Every hand helps. Keep going!");
}

/** @param {DayOfPlay[]} days */
function chart(days) {
  const { lang } = document.documentElement;
  const most = Math.max(1, ...days.map(({ solved }) => solved));
  const columns = days.map(({ day, solved }) => {
    const initial = new Date(`${day}T12:00`).toLocaleDateString(lang, { weekday: "narrow" });
    return html`<span><b>${solved || ""}</b><i .style=${`--share: ${solved / most}`}></i>${initial}</span>`;
  });
  const label = _("Hands solved each day, oldest first: {counts}", {
    counts: days.map(({ solved }) => solved).join(", "),
  });
  return html`<div class="days" role="img" aria-label=${label}>${columns}</div>`;
}

/** @param {ProgressView} progress */
export function week({ this_week: now, last_week: before, days, setup }) {
  const isTimed = !isForInfants(setup);
  /** @param {string} label @param {(span: Figures) => unknown} figure */
  const row = (label, figure) =>
    html`<tr>
      <th scope="row">${label}</th>
      <td>${figure(before) ?? "–"}</td>
      <td><b>${figure(now) ?? "–"}</b></td>
    </tr>`;
  const { lang } = document.documentElement;
  const body = html`${chart(days)}
    <table class="weeks">
      <tr>
        <td></td>
        <th scope="col">${_("The 7 before")}</th>
        <th scope="col">${_("These 7 days")}</th>
      </tr>
      ${row(_("Hands solved"), ({ solved }) => solved)}
      ${row(_("On your own"), (span) => onOwn(span)?.toLocaleString(lang, { style: "percent" }))}
      ${isTimed ? row(_("Time for a typical hand"), ({ middling_ms: ms }) => ms && duration(ms)) : nothing}
    </table>`;
  return fold(_("These 7 days"), verdict(now, before, isTimed), body);
}
