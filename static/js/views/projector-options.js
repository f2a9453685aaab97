/** @import { ProjectorState } from "../types.js" */
/** @import { Game } from "../table/game.js" */
import { showDialog } from "../dialog.js";
import { html, icon } from "../dom.js";
import { choice } from "../fields.js";
import { address } from "../setup.js";
import { _, minutes } from "../text.js";
import { themeChoice } from "../theme.js";

/** @param {ProjectorState} state @param {Game} game @param {string} hands @param {() => void} chooseHands */
export function showOptions(state, game, hands, chooseHands) {
  /** @type {[ProjectorState["timer"], string][]} */
  const timers = [
    ["off", _("Off")],
    ["up", _("Count up")],
  ];
  for (const seconds of [30, 60, 120, 300]) timers.push([seconds, minutes(seconds)]);
  showDialog(
    _("Options"),
    html`${choice(_("Clock"), timers, state.timer, (timer) => game.send({ type: "set_timer", timer }))}
      ${choice(
        _("Teams"),
        [0, 2, 3, 4, 5, 6].map((count) => [count, count || _("None")]),
        state.teams.length,
        (count) => game.send({ type: "set_teams", count }),
      )}
      ${themeChoice(() => showOptions(state, game, hands, chooseHands))}
      <div class="row">
        <button type="button" @click=${chooseHands}>${icon("list")}${_("Your own hands")}</button>
        <a class="button" target="_blank" href=${address("/worksheet", state.setup, hands ? { hands } : {})}>${icon("print")}${_("Worksheet")}</a>
      </div>`,
  );
}

/** @param {number[]} teams @param {Game} game */
export function tally(teams, game) {
  return teams.map((points, team) => {
    const name = "ABCDEF"[team];
    return html`<div class="team">
      <button type="button" data-team=${name} aria-label=${_("Team {name}: {points}. Add a point", { name, points })}
        @click=${() => game.send({ type: "score", team })}><small>${name}</small><b>${points}</b></button>
      <button type="button" aria-label=${_("Take a point from team {name}", { name })} @click=${() => game.send({ type: "score", team, points: -1 })}>−</button>
    </div>`;
  });
}
