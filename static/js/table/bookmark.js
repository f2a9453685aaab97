// What only this tab knows about a hand, kept through a reload: a half-written answer, and a playback.
/** @import { State } from "../net/protocol.js" */

const KEY = "twentyfour.bookmark";

/** @typedef {{ draft: string, way?: { text: string, steps: number } }} Bookmark */

/** @param {State} state @param {Bookmark} bookmark */
export function keepBookmark({ deal, rev }, bookmark) {
  try {
    sessionStorage.setItem(KEY, JSON.stringify({ deal: deal?.name, rev, ...bookmark }));
  } catch {
    // Storage is switched off, so a reload starts clean.
  }
}

/** @param {State} state @returns {Bookmark | null} */
export function bookmarkFor({ deal, rev }) {
  try {
    const kept = JSON.parse(sessionStorage.getItem(KEY) ?? "null");
    if (!deal || kept?.deal !== deal.name) return null;
    return { draft: kept.draft, way: kept.rev === rev ? kept.way : undefined };
  } catch {
    return null;
  }
}
