// The player's rank, and how near the next one is.
/** @import { ProgressView, RankName } from "../../net/protocol.js" */
import { ownAnimal } from "../../ui/animal.js";
import { html, icon, nothing } from "../../ui/dom.js";
import { _, ngettext } from "../../ui/text.js";

/** @param {RankName} rank */
const nameOf = (rank) =>
  ({
    newcomer: _("Newcomer"),
    shuffler: _("Shuffler"),
    counter: _("Counter"),
    dealer: _("Dealer"),
    sharp: _("Card sharp"),
    strategist: _("Strategist"),
    magician: _("Magician"),
    master: _("Master"),
    grandmaster: _("Grandmaster"),
  })[rank];

/** @param {number} share */
export const bar = (share) => html`<i class="bar"><i .style=${`width: ${100 * share}%`}></i></i>`;

/** @param {ProgressView} progress */
export function rankBanner({ rank, streak }) {
  const { points, began_at: beganAt, next, next_at: nextAt } = rank;
  const toGo = ngettext("{n} point to go", "{n} points to go", (nextAt ?? 0) - points);
  const ahead = next
    ? html`${bar((points - beganAt) / ((nextAt ?? 1) - beganAt))}
        <p>${_("Next: {name}", { name: nameOf(next) })} · ${toGo}</p>`
    : html`<p>${ngettext("{n} point", "{n} points", points)}</p>`;
  const days = ngettext("{n} day in a row", "{n} days in a row", streak);
  return html`<section class="rank">
    <span class="medal">${ownAnimal()}<b aria-hidden="true">${rank.number + 1}</b></span>
    <div class="grow">
      <h2 class="title">${nameOf(rank.name)}</h2>
      ${ahead}
      <p class="soft">${_("Harder hands earn more points, and so does solving on your own.")}</p>
    </div>
    ${streak ? html`<p class="ribbon">${icon("flame")}${days}</p>` : nothing}
  </section>`;
}
