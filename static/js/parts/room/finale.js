/** @import { RoomView } from "../../net/protocol.js" */
import { html } from "../../ui/dom.js";
import { teamRace, winningTeams } from "./teams.js";
import { champions } from "./tournament.js";

/** How a game of teams or a tournament has ended, or nothing for another room. @param {RoomView} room */
export function finale(room) {
  if (room.teams) return html`${winningTeams(room)}${teamRace(room)}`;
  return room.tournament && champions(room.tournament);
}
