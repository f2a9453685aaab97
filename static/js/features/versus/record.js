// Duels won against one opponent. It says of how many, since older releases counted none.
/** @import { Duellist, VersusView } from "../../net/protocol.js" */
import { html, nothing } from "../../ui/dom.js";
import { _ } from "../../ui/text.js";

/** @param {string} own @param {Duellist} other */
function line(own, { name, record }) {
  if (!record) return nothing;
  const earlier = html`<small>${_("You also beat {name} before these.", { name })}</small>`;
  return html`<li>
    <small>${record.played > 1 ? _("Your last {n} duels", { n: record.played }) : _("Your last duel")}</small>
    <span><bdi>${own}</bdi><b>${record.won} – ${record.lost}</b><bdi translate="no">${name}</bdi></span>
    ${record.won_earlier ? earlier : nothing}
  </li>`;
}

/** @param {VersusView} versus @param {number} fewest duels that make a record worth showing */
export function records({ players, seat, kind }, fewest) {
  const met = players.filter(({ record }) => record && record.played >= fewest);
  const own = (kind === "side_by_side" && players.find((each) => each.seat === seat)?.name) || _("You");
  return met.length
    ? html`<ul class="records">
        ${met.map((each) => line(own, each))}
      </ul>`
    : nothing;
}
