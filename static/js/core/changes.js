// What happened between one state and the next.
/** @import { State } from "../net/protocol.js" */

/** @param {State} state @param {State | null} before */
export const isNewDeal = (state, before) => state.deal?.name !== before?.deal?.name;

/** A hand was solved, or a new way to it found. @param {State} state @param {State} before */
export function isWin(state, before) {
  const isFreshFind = state.status === "solved" && (state.found?.length ?? 0) > (before.found?.length ?? 0);
  return state.solved > before.solved || (isFreshFind && !isNewDeal(state, before));
}

/** The hand has gone, or its time has, and no win came of it. @param {State} state @param {State} before */
export function isLost(state, before) {
  const hasEnded = isNewDeal(state, before) || state.status === "over" || state.status === "waiting";
  return hasEnded && !isWin(state, before) && (state.found?.length ?? 0) <= (before.found?.length ?? 0);
}

/** The way that the teacher has just turned over. @param {State} state @param {State | null} before */
export function justTurned(state, before) {
  if (!before || isNewDeal(state, before) || state.rev !== before.rev) return undefined;
  return state.ways?.find((text, way) => text !== null && !before.ways?.[way]) ?? undefined;
}
