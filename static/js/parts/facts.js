/** @import { Facts } from "../net/protocol.js" */
import { askOnce } from "../net/ask-once.js";
import { ownSetup } from "./setup/own.js";

export const utcOffset = () => ({ utc_offset_minutes: -new Date().getTimezoneOffset() });

/**
 * Without an answer the page just says less.
 * @param {AbortSignal} signal @param {(facts: Facts) => void} use @param pack says which daily
 */
export async function askFacts(signal, use, pack = ownSetup().dealing.pack) {
  const reply = await askOnce({ type: "facts", pack, ...utcOffset() }, signal);
  if (reply.type === "facts") use(reply);
}
