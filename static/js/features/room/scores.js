// The host's screens of scores: between rounds, and at the end.
/** @import { HostState } from "../../core/messages.js" */
/** @import { Scene } from "../../table/scene.js" */
/** @import { Action } from "../../ui/actions.js" */
/** @import { HostScreen } from "./host.js" */
import { crowd } from "../../parts/room/crowd.js";
import { leaders, podium, sharedGoal } from "../../parts/room/standings.js";
import { finale } from "../../parts/room/finale.js";
import { teamRace } from "../../parts/room/teams.js";
import { roundOf } from "../../parts/room/words.js";
import { BACK_KEYS, FORWARD_KEYS } from "../../parts/wall/wall.js";
import { actionButton } from "../../ui/actions.js";
import { animal } from "../../ui/animal.js";
import { html, icon, nothing } from "../../ui/dom.js";
import { _ } from "../../ui/text.js";
import { tournamentScores } from "./tournament-wall.js";

/** @param {HostState["room"]} room */
const namesAnyone = ({ top }) => Boolean(top?.[0]?.names.length);

/** Where nobody stands out, everybody is shown. @param {HostState["room"]} room */
function everyone({ host: { roster } }) {
  const pupils = roster.filter((entry) => !entry.is_trial);
  const faces = (pupils.length ? pupils : roster).map(({ face }) => animal(face));
  return html`<div class="floor" aria-hidden="true">${crowd(faces, 4)}</div>`;
}

/**
 * @param {HostState} state @param {HostScreen} screen @param {Action} back @param {Action} next
 * @returns {Scene}
 */
export function scoresScene({ room }, screen, back, next) {
  const players = room.together && !namesAnyone(room) ? everyone(room) : leaders(room, screen.orderBefore);
  const ranking = room.teams ? teamRace(room) : room.tournament ? tournamentScores(room.tournament) : players;
  const more = [screen.playersAction, ...screen.autoNext.actions];
  const page = html`<section class="stage wall-scores">
    <h2 class="title">${roundOf(room)}</h2>
    <div class="middle">${sharedGoal(room.together, false)}${ranking}</div>
    <div class="row large-buttons">${actionButton(back)}${more.map(actionButton)}${actionButton(next)}</div>
  </section>`;
  return {
    page,
    shortcuts: [{ ...next, keys: FORWARD_KEYS }, { ...back, keys: BACK_KEYS }, ...more],
  };
}

/** @param {HostState} state @param {HostScreen} screen @returns {Scene} */
export function finalScene({ room }, screen) {
  /** @param {boolean} same_hands @param {string} label */
  const again = (same_hands, label) => {
    const run = () => screen.table.game.send({ type: "play_again", same_hands });
    return actionButton(
      screen.guarded({ name: "play_again", icon: "restart", label, primary: !same_hands, run }),
    );
  };
  const backToClass = html`<a class="button" href="/classes?id=${room.host.class_id}"
    >${_("Back to the class")}</a
  >`;
  const thanks = room.together?.goal ? nothing : html`<p class="banner">${_("Well played, everyone!")}</p>`;
  const players = room.top && namesAnyone(room) ? podium(room.top) : html`${thanks}${everyone(room)}`;
  const certificates = html`<a class="button" target="_blank" href="/report/${room.host.id}/certificates"
    >${icon("print")}${_("Certificates")}</a
  >`;
  const page = html`<section class="stage wall-scores standings">
    <h2 class="title">${_("Final scores")}</h2>
    <div class="middle">${sharedGoal(room.together, true)}${finale(room) ?? players}</div>
    <div class="row">
      ${room.host.class_id ? backToClass : html`<a class="button" href="/class">${_("Your rooms")}</a>`}
      ${actionButton(screen.playersAction)}
      <a class="button" target="_blank" href="/report/${room.host.id}">${icon("list")}${_("Report")}</a>
      ${room.tournament ? certificates : nothing}
      ${room.host.hands ? again(true, _("Same hands again")) : nothing}${again(false, _("Play again"))}
    </div>
  </section>`;
  return { page, shortcuts: [screen.playersAction] };
}
