/** @import { Facts } from "../net/protocol.js" */
import { askOnce } from "../net/ask-once.js";

export const utcOffset = () => ({ utc_offset_minutes: -new Date().getTimezoneOffset() });

/**
 * Without an answer the page just says less.
 * @param {AbortSignal} signal @param {(facts: Facts) => void} use
 */
export async function askFacts(signal, use) {
  const reply = await askOnce({ type: "facts", ...utcOffset() }, signal);
  if (reply.type === "facts") use(reply);
}
