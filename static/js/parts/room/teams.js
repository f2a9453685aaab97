// Teams: each has a name, an emblem and a colour, and they race along a track.
/** @import { RoomView } from "../../net/protocol.js" */
import { html, icon, nothing } from "../../ui/dom.js";
import { _ } from "../../ui/text.js";
import { points } from "./words.js";

const EMBLEMS = ["flame", "bolt", "star", "ghost", "key", "flag"];
const FULL_MARKS = 100;

/** @param {number} team */
export const teamName = (team) =>
  [_("Flames"), _("Bolts"), _("Stars"), _("Ghosts"), _("Golden Keys"), _("Flags")][team];

/** @param {number} team */
export const emblem = (team) => html`<i class="team-emblem" data-colour=${team}>${icon(EMBLEMS[team])}</i>`;

/** @param {number | undefined} team */
export const teamBadge = (team) =>
  team === undefined ? nothing : html`<b class="team-badge">${emblem(team)}${teamName(team)}</b>`;

/** The track is as long as the rounds so far could have made it. @param {RoomView} room */
export function teamRace({ teams = [], team: own, round, phase }) {
  const length = Math.max(FULL_MARKS * round, ...teams.map((each) => each.points), 1);
  const lanes = teams.map(({ points: total, gained }, team) => {
    const shares = `--to: ${total / length}; --from: ${(total - gained) / length}`;
    const gain = gained && phase === "reveal" ? `+${gained}` : "";
    return html`<li data-colour=${team} class=${team === own ? "own" : ""} .style=${shares}>
      <span>${teamName(team)}</span><span class="track"><i></i>${emblem(team)}</span>
      <b aria-hidden="true">${total}</b><span class="unseen">${points(total)}</span><small>${gain}</small>
    </li>`;
  });
  return html`<ul class="team-race" .style=${`--teams: ${teams.length}`}>
    ${lanes}
  </ul>`;
}

/** @param {RoomView} room */
export function winningTeams({ teams = [] }) {
  const most = Math.max(...teams.map((each) => each.points));
  const best = [...teams.keys()].filter((team) => teams[team].points === most);
  const verdict = best.length > 1 ? _("It is a tie!") : _("{team} win!", { team: teamName(best[0]) });
  if (!most) return html`<p class="banner">${_("Those were hard ones.")}</p>`;
  return html`<p class="winning-teams">${best.map(emblem)}<b class="banner">${verdict}</b></p>`;
}
