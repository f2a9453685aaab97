// What a pupil sees after a round, and after the game.
/** @import { RoomState as State, TournamentView } from "../../net/protocol.js" */
import { aimedHand } from "../../parts/race/aimed-hand.js";
import { leaders, roundWinner, sharedGoal } from "../../parts/room/standings.js";
import { teamRace } from "../../parts/room/teams.js";
import { lineUp, newsOf } from "../../parts/room/tournament.js";
import { roundOf } from "../../parts/room/words.js";
import { isInfant } from "../../table/age.js";
import { isOfPack } from "../../table/look.js";
import { html, nothing } from "../../ui/dom.js";
import { _, duration, ngettext, pretty } from "../../ui/text.js";
import { trickLink } from "../../ui/tricks.js";

/** @param {State} state */
export function verdict(state) {
  const {
    room: { me },
    ways,
  } = state;
  if (!ways?.length) return _("This hand has no solution.");
  if (me?.was_absent) return _("You were not here for this hand.");
  if (!me?.answers?.length) return _("Not this time");
  return isInfant(state) ? _("Right!") : _("Solved in {time}!", { time: duration(me.ms ?? 0) });
}

/** @param {TournamentView} tournament */
function prospects({ rivals = [], worth, is_through: isThrough, comes_next: next }) {
  const onward =
    next === "semi" ? _("You are through to the semi-finals!") : _("You are through to the final!");
  const playOn = next === "semi" ? _("You play on at a new table.") : _("Solve the final's hands alongside.");
  if (isThrough !== undefined && next !== "champion")
    return html`<b class="winner">${isThrough ? onward : playOn}</b>`;
  return html`<b class="winner"><span>${newsOf(rivals, !worth)}</span></b>`;
}

/** @param {State} state */
export function ownResult(state) {
  const { room, deal } = state;
  /** @param {string} text */
  const answer = (text) =>
    html`<b class="own-answer" translate="no">${pretty(text)} = ${deal?.rules.target}</b>`;
  return html`<p class="soft">${roundOf(room)}</p>
    <h2>${verdict(state)}</h2>
    ${roundWinner(room)}${room.tournament ? prospects(room.tournament) : nothing}
    <p class="own-hand">${deal ? aimedHand(deal) : nothing}</p>
    ${room.me?.answers?.map(answer)}`;
}

/** @param {State} state */
export function ending({ solved, room }) {
  return html`<h2>${_("Final scores")}</h2>
    <p class="score">
      <b class="figure-large">${solved}/${room.me?.rounds ?? room.round}</b
      >${ngettext("hand solved", "hands solved", solved)}
    </p>
    <p class="soft">${_("Stay here if the host is going to play again.")}</p>`;
}

/** The class's ways, and its top five. @param {State} state */
export function classResult({ ways = [], tricks, room, deal, setup }) {
  /** @param {string | null} text @param {number} way */
  const row = (text, way) => {
    const count = room.counts?.[way];
    const finders = count ? ngettext("{n} found this", "{n} found this", count) : nothing;
    const trick = isOfPack(deal, setup) ? nothing : trickLink(tricks?.[way], true);
    return text && html`<li><b class="grow" translate="no">${pretty(text)}</b>${trick}${finders}</li>`;
  };
  const hidden = ways.filter((text) => !text).length;
  const rest = ngettext("{n} way is still undiscovered.", "{n} ways are still undiscovered.", hidden);
  const rivals = room.tournament?.rivals ?? [];
  const race = room.teams ? teamRace(room) : rivals.length ? lineUp(rivals, "listed") : nothing;
  return html`${race}
    <h2>${ngettext("{n} way", "{n} ways", ways.length)}</h2>
    <ul class="rows">
      ${ways.map(row)}
    </ul>
    ${hidden ? html`<p class="soft">${rest}</p>` : nothing}
    ${sharedGoal(room.together, false)}${room.top?.[0]?.names.length ? leaders(room) : nothing}`;
}
