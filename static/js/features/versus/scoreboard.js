// Everyone in a duel: a face, a pile, and how many cards they have left.
/** @import { Duellist, VersusView } from "../../net/protocol.js" */
import { animal } from "../../ui/animal.js";
import { html, icon, nothing } from "../../ui/dom.js";
import { _, ngettext } from "../../ui/text.js";

/** @param {Duellist} player */
export const computerLabel = ({ is_computer: isComputer }) =>
  isComputer ? html`<small class="computer">${icon("chip")}${_("Computer")}</small>` : undefined;

/** @param {Duellist} player */
function doing({ is_here: isHere, has_passed: hasPassed, cards_left: left }) {
  if (!isHere) return html`<small>${_("Away")}</small>`;
  if (hasPassed) return html`<small>${_("Skipped")}</small>`;
  const label = ngettext("{n} card left", "{n} cards left", left);
  const cards = Array.from({ length: left }, () => html`<i></i>`);
  return left ? html`<span class="holding" role="img" aria-label=${label}>${cards}</span>` : nothing;
}

/** @param {Duellist} player @param {VersusView} versus */
function duellist(player, { seat, goal }) {
  const { name, face, points } = player;
  const pile = Array.from({ length: goal }, (_unused, at) => html`<i class=${at < points ? "won" : ""}></i>`);
  const label = _("Hands won: {n} of {total}", { n: points, total: goal });
  const isOwn = player.seat === seat;
  return html`<li class=${isOwn ? "own" : "rival"} data-points=${points}>
    ${player.is_computer ? nothing : animal(face)}
    <span class="who"><bdi translate="no">${name}</bdi>${computerLabel(player)}</span>
    <span class="winnings" role="img" aria-label=${label}>${pile}</span>
    <span class="doing">${isOwn ? nothing : doing(player)}</span>
  </li>`;
}

/** @param {VersusView} versus */
export function scoreboard(versus) {
  const ownFirst = [...versus.players].sort(
    (a, b) => Number(b.seat === versus.seat) - Number(a.seat === versus.seat),
  );
  return html`<ul class="scoreboard" data-players=${ownFirst.length}>
    ${ownFirst.map((player) => duellist(player, versus))}
  </ul>`;
}
