// Questions to the server outside any game. Only the latest one counts.
/** @import { Message } from "./types.js" */
import { Link } from "./link.js";

/**
 * @param {(reply: any) => void} answered
 * @param {AbortSignal} signal
 * @returns {(question: Message) => void}
 */
export function asker(answered, signal) {
  /** @type {Message | null} */
  let wanted = null;
  /** @type {Message | null} */
  let sent = null;
  // One at a time, so that a slow answer is not followed by a queue of outdated ones.
  const send = () => (sent = wanted) && link.send({ ...sent, id: 0 });
  const link = new Link(
    {
      opened: send,
      received: (reply) => {
        if (reply.re !== 0) return;
        if (sent !== wanted) return send();
        sent = wanted = null;
        answered(reply);
      },
    },
    signal,
  );
  return (question) => {
    wanted = question;
    if (!sent) send();
  };
}
