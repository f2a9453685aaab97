// Links to the server, and the page's one notice that any of them is down.
import { Link } from "../net/link.js";
import { byId } from "./dom.js";
import { _ } from "./text.js";

/** @type {Set<object>} */
const outages = new Set();

export const isDown = () => outages.size > 0;

/** @param {object} source @param {boolean} isOut */
export function showOutage(source, isOut) {
  if (isOut) outages.add(source);
  else outages.delete(source);
  byId("connection").textContent = outages.size ? _("Reconnecting…") : "";
}

/** @param {AbortSignal} signal ends the link */
export function newLink(signal) {
  const link = new Link(signal, (isOut) => showOutage(link, isOut));
  return link;
}
