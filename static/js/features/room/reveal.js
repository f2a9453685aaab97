// What the board shows at the reveal: the class's answers, grouped.
/** @import { HostState as State } from "../../core/messages.js" */
/** @import { Scene } from "../../table/scene.js" */
/** @import { Table } from "../../table/table.js" */
/** @import { Action } from "../../ui/actions.js" */
/** @import { HostScreen } from "./host.js" */
import { roundWinner } from "../../parts/room/standings.js";
import { newsOf } from "../../parts/room/tournament.js";
import { BACK_KEYS, FORWARD_KEYS, fullScreen } from "../../parts/wall/wall.js";
import { stepOn } from "../../table/buttons.js";
import { waysPanel } from "../../table/ways.js";
import { html } from "../../ui/dom.js";
import { _, ngettext } from "../../ui/text.js";
import { mistakesPanel } from "./mistakes.js";
import { boardScene } from "./round.js";
import { scoresScene } from "./scores.js";
import { nextStep } from "./tournament-wall.js";

/** Whether a screen of scores comes before the next round. @param {State["room"]} room */
export const hasScores = (room) =>
  Boolean(room.top || room.together || room.teams || room.tournament) && room.round < room.rounds;

/** @param {State} state */
export function summary({ ways = [], room }) {
  const { solved, playing } = room.host;
  const unfound = ways.length - Object.keys(room.counts ?? {}).length;
  if (!ways.length) return _("This hand has no solution.");
  const rest = unfound
    ? ngettext("{n} way is still undiscovered.", "{n} ways are still undiscovered.", unfound)
    : _("Every way was found!");
  return `${_("{solved} of {playing} solved it.", { solved, playing })} ${rest}`;
}

/** @param {State} state @param {Table} table */
function classWays(state, table) {
  /** @param {number} way */
  const badge = (way) => {
    const count = state.room.counts?.[way];
    const finders = count ? ngettext("{n} found this", "{n} found this", count) : _("Nobody found this");
    return html`<small>${finders}</small>`;
  };
  return waysPanel(state, table, { turn: (way) => table.game.send({ type: "turn", way }), badge });
}

/** @param {State} state @param {HostScreen} screen @returns {Scene} */
export function revealScene(state, screen) {
  const { room } = state;
  const { table, showing } = screen;
  const isLast = room.round >= room.rounds;
  const { tournament } = room;
  const label = tournament ? nextStep(tournament) : isLast ? _("Final scores") : _("Next round");
  const next = screen.guarded(screen.sending("next", "next", label, { primary: true }));
  const first = tournament?.tables?.length === 1 && newsOf(tournament.tables[0], !tournament.worth);
  const winner = first ? html`<b class="winner">${first}</b>` : roundWinner(room);
  /** @param {typeof showing} name @param {string} icon @param {string} label @returns {Action} */
  const part = (name, icon, label) => ({ name, icon, label, run: () => screen.show(name) });
  const ways = part("ways", "cards", _("Ways"));
  if (showing === "scores") return scoresScene(state, screen, ways, next);

  const scores = { ...part("scores", "trophy", _("Scores")), primary: true, once: true };
  const mistakes = { ...part("mistakes", "ban", _("Wrong answers")), disabled: !room.host.mistakes.length };
  const { playback } = table;
  const onward =
    playback && !playback.isAtEnd ? stepOn(playback) : hasScores(room) ? screen.guarded(scores) : next;
  return {
    ...boardScene(state, screen),
    hidesClock: true,
    leadsPlayback: true,
    plays: [],
    note: html`<span class="hint-line">${winner}<span>${summary(state)}</span></span>`,
    extra: showing === "ways" ? classWays(state, table) : mistakesPanel(room.host.mistakes, table),
    actions: [
      screen.sending("turn", "search", _("Show a way"), {
        keys: ["w"],
        disabled: !state.ways?.includes(null),
      }),
      { ...(showing === "ways" ? mistakes : ways), keys: ["e"] },
      screen.playersAction,
      ...[...fullScreen(), screen.finishAction].map((action) => ({ ...action, rare: Boolean(playback) })),
      ...screen.autoNext.actions,
      onward,
    ],
    shortcuts: [
      { ...onward, keys: FORWARD_KEYS },
      { name: "backward", label: _("Back"), keys: BACK_KEYS, run: () => playback?.step(-1) },
    ],
  };
}
