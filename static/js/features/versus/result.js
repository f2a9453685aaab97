// The end of a duel.
/** @import { Duellist, HandTaken, VersusState as State } from "../../net/protocol.js" */
import { faceOff, finalists, taken } from "../../parts/race/face-off.js";
import { isInfant } from "../../table/age.js";
import { html, icon, nothing } from "../../ui/dom.js";
import { _, duration, ngettext } from "../../ui/text.js";
import { records } from "./record.js";
import { rivalFace } from "./rival-face.js";
import { lineOf } from "./rival-lines.js";
import { rivalIn } from "./rival-mood.js";
import { computerLabel } from "./scoreboard.js";

/** @param {State["versus"]} versus */
export function winnerOf({ players }) {
  const [first, second] = [...players].sort((a, b) => b.points - a.points);
  return first.points > (second?.points ?? 0) ? first : undefined;
}

/**
 * Whoever was beaten to a hand has no time for it, unless it is the computer.
 * @param {HandTaken} hand @param {Duellist} player @param {boolean} isTimed
 */
function cell({ winner, efforts }, { seat }, isTimed) {
  const effort = efforts[seat];
  if (!isTimed && seat === winner) return taken(_("Right!"));
  if (!effort || !isTimed) return "–";
  if (effort.ms !== null) return seat === winner ? taken(duration(effort.ms)) : duration(effort.ms);
  if (effort.has_passed) return _("Skipped");
  const left = html`<small>${ngettext("{n} card left", "{n} cards left", effort.cards_left)}</small>`;
  const winning = winner === null ? null : efforts[winner].ms;
  return winning === null ? left : html`<span>&gt; ${duration(winning)}</span><br />${left}`;
}

/** What the others have said to a rematch, and who has gone. @param {State["versus"]} versus */
function rematchNews({ players, seat, kind }) {
  if (kind !== "friends") return [];
  const others = players.filter((each) => each.seat !== seat);
  const asking = players.filter((each) => each.wants_rematch);
  const hasAsked = asking.some((each) => each.seat === seat);
  const news = others.flatMap(({ name, is_here: isHere, is_latecomer: isLate, wants_rematch: wants }) => {
    if (!isHere) return isLate ? [] : [_("{name} has left.", { name })];
    if (wants) return [_("{name} wants a rematch", { name })];
    return isLate ? [_("{name} is here for the next duel.", { name })] : [];
  });
  if (players.some((each) => each.seat === seat && each.is_latecomer))
    news.unshift(_("This duel ended before you came. You can play in the rematch."));
  if (asking.length > 1) news.push(_("The rematch starts in a few seconds."));
  else if (hasAsked)
    news.push(
      others.some((each) => each.is_here) ? _("Waiting for the others…") : _("Waiting for a friend…"),
    );
  return news;
}

/** @param {State} state @param {() => void} rematch @param {unknown} [onward] another way on */
export function result(state, rematch, onward) {
  const { versus } = state;
  const { hands, kind } = versus;
  const players = versus.players.filter((each) => !each.is_latecomer);
  const winner = winnerOf(versus);
  const isOwnWin = winner?.seat === versus.seat && kind !== "side_by_side";
  const headline = isOwnWin ? _("You win!") : winner ? _("{name} wins", { name: winner.name }) : _("A draw!");
  const hasAsked = versus.players.some((each) => each.seat === versus.seat && each.wants_rematch);
  const table = hands.map((hand) => ({
    ...hand,
    cells: players.map((player) => cell(hand, player, !isInfant(state))),
  }));
  const { opponent } = versus;
  const mood = isOwnWin ? "claps" : winner ? "cheers" : "greets";
  const line =
    opponent &&
    (winner
      ? lineOf(opponent, rivalIn(state)?.face, isOwnWin ? "lost" : "won")
      : _("Well matched! Once more?"));
  return html`<section class="stage">
    <div class=${opponent ? "result with-rival" : "result"}>
      <div class="stage">
        <h2 class="title">${headline}</h2>
        ${line ? html`<p class="speech">${line}</p>` : nothing}
        ${finalists(
          players.map((each) => ({
            ...each,
            score: each.points,
            isBest: each === winner,
            label: computerLabel(each),
            picture: opponent && each.is_computer ? rivalFace(opponent, each.face, mood) : undefined,
          })),
        )}
        ${records(versus, 2)}
        <button type="button" class="primary large go" aria-disabled=${hasAsked} @click=${rematch}>
          ${icon("restart")}${_("Rematch")}
        </button>
        <div class="rematch-news" role="status" ?hidden=${kind !== "friends"}>
          ${rematchNews(versus).map((line) => html`<p>${line}</p>`)}
        </div>
        <div class="row">
          ${onward ?? nothing}<a class="button" href="/versus">${_("Other opponents")}</a>
        </div>
      </div>
      ${faceOff(players, table)}
    </div>
  </section>`;
}
