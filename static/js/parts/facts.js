/** @import { Facts, Refusal } from "../net/protocol.js" */
import { Link } from "../net/link.js";
import { openLookup } from "../net/lookup.js";

/**
 * Asks once. Without an answer the page just says less.
 * @param {AbortSignal} signal @param {(facts: Facts) => void} use
 */
export function askFacts(signal, use) {
  const done = new AbortController();
  signal.addEventListener("abort", () => done.abort());
  const ask = openLookup(new Link(done.signal), (/** @type {Facts | Refusal} */ reply) => {
    done.abort();
    if (reply.type === "facts") use(reply);
  });
  ask({ type: "facts", utc_offset_minutes: -new Date().getTimezoneOffset() });
}
