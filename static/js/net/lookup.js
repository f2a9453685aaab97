// Requests outside any game. Each change is made, in order, but only the latest question counts.
/** @import { ServerLink } from "../core/messages.js" */
/** @import { Incoming, Message, Refusal } from "./protocol.js" */
import { isChange, withOnce } from "../core/once.js";

/**
 * @template {Incoming} Reply
 * @param {ServerLink} link @param {(reply: Reply | Refusal, request: Message) => void} answered
 * @returns {(request: Message) => void} sends a request, and again after a lost connection
 */
export function openLookup(link, answered) {
  /** @type {Message[]} One goes at a time, so that a slow answer is not followed by outdated ones. */
  let waiting = [];
  /** @param {Message} request @param {number} at */
  const stillCounts = (request, at) => isChange(request) || at === waiting.length - 1;

  function sendFirst() {
    waiting = waiting.filter(stillCounts);
    if (waiting.length) link.send({ ...waiting[0], id: 0 });
  }

  link.connect({
    opened: sendFirst,
    received: (reply) => {
      const [request] = waiting;
      if (reply.re !== 0 || !request) return;
      const counts = stillCounts(request, 0);
      waiting.shift();
      sendFirst();
      if (counts) answered(/** @type {Reply | Refusal} */ (reply), request);
    },
  });
  return (request) => {
    if (waiting.push(withOnce(request)) === 1) sendFirst();
  };
}
