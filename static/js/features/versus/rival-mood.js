// How the computer's rival feels, from what it has really done with its cards.
/** @import { VersusState as State } from "../../net/protocol.js" */

/** @typedef {"greets" | "thinks" | "starts" | "stumbles" | "stumped" | "cheers" | "claps"} Mood */

/** @param {State | null} state */
export const rivalIn = (state) => state?.versus?.players.find((each) => each.is_computer);

/** It has just taken a move back. @param {State} state @param {State | null} before */
export function hasStumbled(state, before) {
  const isSameHand = state.versus.phase === "round" && state.deal?.name === before?.deal?.name;
  return isSameHand && (rivalIn(state)?.cards_left ?? 0) > (rivalIn(before)?.cards_left ?? Infinity);
}

/** @param {State} state @param {Mood | undefined} passing shown while it makes no move @returns {Mood} */
export function moodOf(state, passing) {
  const { versus, deal } = state;
  const rival = rivalIn(state);
  if (versus.phase !== "round") {
    const winner = versus.hands.at(-1)?.winner;
    return winner === rival?.seat ? "cheers" : winner ? "claps" : "stumped";
  }
  if (rival?.has_passed) return "stumped";
  return rival && deal && rival.cards_left < deal.cards.length ? "starts" : (passing ?? "thinks");
}
