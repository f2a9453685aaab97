// A room's numbers in words.
/** @import { RoomView, TournamentView } from "../../net/protocol.js" */
import { _, ngettext } from "../../ui/text.js";

/** @param {string} code */
export const spaced = (code) => `${code.slice(0, 3)} ${code.slice(3)}`;

/** @param {number} n */
export const points = (n) => ngettext("{n} point", "{n} points", n);

/** @param {TournamentView["stage"]} stage @param {number} [n] */
export const stageName = (stage, n = 1) =>
  ({ qualifier: _("Qualifier {n}", { n }), semi: _("Semi-finals"), final: _("The final") })[stage];

/** @param {RoomView} room */
export function roundOf({ round, rounds, tournament }) {
  if (!tournament) return _("Round {n} of {total}", { n: round, total: rounds });
  const { stage, stage_number: number, hand, hands } = tournament;
  const place = hand > hands ? _("Decider") : _("Hand {n} of {total}", { n: hand, total: hands });
  return `${stageName(stage, number)} · ${place}`;
}
