// The host's screen during a round: a board for the class, or the host's own table.
/** @import { HostState } from "../../core/messages.js" */
/** @import { HostView } from "../../net/protocol.js" */
/** @import { Scene } from "../../table/scene.js" */
/** @import { Action } from "../../ui/actions.js" */
/** @import { HostScreen } from "./host.js" */
import { isForInfants } from "../../core/setup.js";
import { crowd } from "../../parts/room/crowd.js";
import { playingScene } from "../../parts/room/playing.js";
import { teamRace } from "../../parts/room/teams.js";
import { roundOf, spaced } from "../../parts/room/words.js";
import { clockActions, FORWARD_KEYS, fullScreen, isPaused } from "../../parts/wall/wall.js";
import { look } from "../../table/look.js";
import { animal } from "../../ui/animal.js";
import { confirmThen } from "../../ui/confirm.js";
import { html, nothing } from "../../ui/dom.js";
import { _ } from "../../ui/text.js";
import { withoutScheme } from "../../parts/network.js";
import { tablesAtAGlance, tournamentNews } from "./tournament-wall.js";

/**
 * The cards for all to see, under the round and the way in.
 * @param {HostState} state @param {HostScreen} screen @returns {Scene}
 */
export function boardScene({ room, deal, setup, clock }, { address: { url } }) {
  // With no cards on the wall, each group may have its own target.
  const goal = (!deal && look.goal?.(setup)) || _("Make {target}", { target: (deal ?? setup).rules.target });
  const wayIn = url ? `${withoutScheme(url)}/join` : nothing;
  return {
    watching: true,
    hidesClock: isForInfants(setup) && clock.remaining_ms === null,
    showsAllActions: true,
    start: html`<span class="goal"><b>${goal}</b><small>${roundOf(room)}</small></span>`,
    end: html`<span class="goal wordy" translate="no"
      ><b>${spaced(room.code)}</b><small>${wayIn}</small></span
    >`,
  };
}

/**
 * A light for each solve. After the first few they are all alike, so nobody can be seen to be missing.
 * @param {HostView} host
 */
function lights({ solvers, solved, playing }) {
  /** @param {number} at */
  const plain = (at) =>
    html`<svg class="animal ${at < solved ? "lit" : "unlit"}" viewBox="0 0 64 64">
      <circle cx="32" cy="32" r="31" />
      <path d="m18 33 10 10 18-20" />
    </svg>`;
  const places = Array.from({ length: playing }, (_unused, at) =>
    solvers[at] ? animal(solvers[at]) : plain(at),
  );
  return html`<div aria-hidden="true">${crowd(places, 10)}</div>`;
}

/** @param {HostState} state @param {HostScreen} screen @returns {Action} */
function skipAction({ room }, screen) {
  const skip = screen.sending("skip", "shuffle", _("Skip hand"));
  const warning = _("Nobody's answer to this hand will count.");
  const isCostly = room.host.solved > 0 || room.round === room.rounds;
  return isCostly ? { ...skip, run: () => confirmThen(skip.label, warning, skip.run) } : screen.guarded(skip);
}

/** @param {HostState} state @param {HostScreen} screen @returns {Scene} */
export function roundScene(state, screen) {
  const { table, playersAction, finishAction } = screen;
  const end = screen.guarded(screen.sending("next", "check", _("End round")));
  const skip = skipAction(state, screen);
  if (state.room.me) {
    screen.roster.actions = [skip, finishAction];
    const own = playingScene(state, table);
    return { ...own, actions: [...(own.actions ?? []), ...clockActions(state, table), playersAction, end] };
  }
  const { solved, playing } = state.room.host;
  const { teams, tournament } = state.room;
  const count = _("{solved} of {playing} have solved it", { solved, playing });
  const news = state.clock.running ? (tournament ? tournamentNews(tournament) : count) : _("Paused");
  const crowdBelow = teams ? teamRace(state.room) : tournament && tablesAtAGlance(tournament);
  return {
    ...boardScene(state, screen),
    isPaused: isPaused(state),
    note: html`<b class="cheer">${news}</b>`,
    cover: state.deal ? undefined : html`<b class="paused">${_("Your hand is on your own screen")}</b>`,
    extra: crowdBelow ?? lights(state.room.host),
    actions: [
      ...clockActions(state, table),
      skip,
      playersAction,
      ...fullScreen(),
      finishAction,
      { ...end, primary: true, keys: FORWARD_KEYS },
    ],
  };
}
