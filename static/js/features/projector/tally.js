/** @import { Game } from "../../core/game.js" */
import { html } from "../../ui/dom.js";
import { _ } from "../../ui/text.js";

/** The teams' points, with buttons to give and take them. @param {number[]} teams @param {Game} game */
export function tally(teams, game) {
  return teams.map((points, team) => {
    const name = "ABCDEF"[team];
    return html`<div class="team">
      <button
        type="button"
        data-team=${name}
        aria-label=${_("Team {name}: {points}. Add a point", { name, points })}
        @click=${() => game.send({ type: "score", team })}
      >
        <small>${name}</small><b>${points}</b>
      </button>
      <button
        type="button"
        aria-label=${_("Take a point from team {name}", { name })}
        @click=${() => game.send({ type: "score", team, points: -1 })}
      >
        −
      </button>
    </div>`;
  });
}
