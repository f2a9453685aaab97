// The teams, as the host deals and changes them.
/** @import { HostState } from "../../core/messages.js" */
/** @import { Action } from "../../ui/actions.js" */
/** @import { HostScreen } from "./host.js" */
import { teamBadge } from "../../parts/room/teams.js";
import { html } from "../../ui/dom.js";
import { _ } from "../../ui/text.js";

/** @param {HostState["room"]} room @param {HostScreen} screen @returns {Action[]} */
export function dealTeams({ teams, players }, screen) {
  if (!teams) return [];
  const label = teams.length ? _("Shuffle the teams") : _("Deal the teams");
  return [screen.sending("shuffle", "shuffle", label, { disabled: !players })];
}

/** @param {HostState["room"]} room @param {unknown[]} seats a button for each in the roster */
export function teamColumns({ teams = [], host }, seats) {
  /** @param {number} team */
  const column = (team) =>
    html`<section data-colour=${team}>
      <h3>${teamBadge(team)}</h3>
      <div class="names">${seats.filter((_seat, at) => host.roster[at].team === team)}</div>
    </section>`;
  const sizes = [...teams.keys()].map((team) => host.roster.filter((entry) => entry.team === team).length);
  const shape = `--teams: ${teams.length}; --members: ${Math.max(1, ...sizes)}`;
  return html`<div class="team-columns" .style=${shape}>${[...teams.keys()].map(column)}</div>`;
}
