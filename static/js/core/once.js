// A message that changes something carries a random word, by which the server knows a second copy.
/** @import { Message } from "../net/protocol.js" */
import { QUESTIONS } from "../net/flags.js";

/** @param {Message} message a request or an opening: `rev` does this job for an intent */
export function isChange(message) {
  switch (message.type) {
    case "start":
      return message.mode === "versus"; // any other game is found again by what it is about
    case "host":
      return !message.code;
    case "join":
      return false;
    case "lists":
      return Boolean(message.save ?? message.delete);
    case "rooms":
      return Boolean(message.delete);
    default:
      return !QUESTIONS.includes(message.type);
  }
}

// Not crypto.randomUUID, which browsers withhold over plain http.
const randomWord = () => [0, 1].map(() => Math.random().toString(36).slice(2)).join("");

/** A message that has its word keeps it. @param {Message} message @returns {Message} */
export function withOnce(message) {
  return isChange(message) ? /** @type {Message} */ ({ once: randomWord(), ...message }) : message;
}
