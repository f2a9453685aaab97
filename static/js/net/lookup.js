// Questions to the server outside any game. Only the latest one counts.
/** @import { ServerLink } from "../core/messages.js" */
/** @import { Incoming, Message, Refusal } from "./protocol.js" */

/**
 * @template {Incoming} Reply
 * @param {ServerLink} link @param {(reply: Reply | Refusal) => void} answered
 * @returns {(question: Message) => void} asks a question
 */
export function openLookup(link, answered) {
  /** @type {Message | null} */
  let wanted = null;
  /** @type {Message | null} */
  let sent = null;
  // One at a time, so that a slow answer is not followed by a queue of outdated ones.
  const send = () => (sent = wanted) && link.send({ ...sent, id: 0 });
  link.connect({
    opened: send,
    received: (reply) => {
      if (reply.re !== 0) return;
      if (sent !== wanted) return send();
      sent = wanted = null;
      answered(/** @type {Reply | Refusal} */ (reply));
    },
  });
  return (question) => {
    wanted = question;
    if (!sent) send();
  };
}
