// Who the player is: her name and face, her rank, and how near the next one is.
/** @import { ProgressView } from "../../net/protocol.js" */
import { medal, rankName } from "../../parts/wins/names.js";
import { ownPlayer } from "../../ui/animal.js";
import { html, icon, nothing } from "../../ui/dom.js";
import { _, ngettext } from "../../ui/text.js";

/** @param {number} share */
export const bar = (share) => html`<i class="bar"><i .style=${`width: ${100 * share}%`}></i></i>`;

/** @param {ProgressView} progress */
export function rankBanner({ rank, streak }) {
  const { points, began_at: beganAt, next, next_at: nextAt } = rank;
  const toGo = ngettext("{n} point to go", "{n} points to go", (nextAt ?? 0) - points);
  const ahead = next
    ? html`${bar((points - beganAt) / ((nextAt ?? 1) - beganAt))}
        <p class="soft">${_("Next: {name}", { name: rankName(next) })} · ${toGo}</p>`
    : html`<p class="soft">${ngettext("{n} point", "{n} points", points)}</p>`;
  const days = ngettext("{n} day in a row", "{n} days in a row", streak);
  return html`<section class="rank">
    ${medal(rank)}
    <div class="grow">
      <h2><bdi translate="no">${ownPlayer().name}</bdi></h2>
      <p class="standing">
        <b>${rankName(rank.name)}</b>${streak ? html`<span>${icon("flame")}${days}</span>` : nothing}
      </p>
      ${ahead}
    </div>
  </section>`;
}
