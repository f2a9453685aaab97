/** @import { Incoming, Message } from "./protocol.js" */
import { Link } from "./link.js";
import { openLookup } from "./lookup.js";

/**
 * One request on a socket of its own. It waits for as long as the server is away.
 * @param {Message} question @param {AbortSignal} [signal] @returns {Promise<Incoming>}
 */
export function askOnce(question, signal) {
  const done = new AbortController();
  signal?.addEventListener("abort", () => done.abort());
  return new Promise((resolve) => {
    const ask = openLookup(new Link(done.signal), (reply) => {
      done.abort();
      resolve(reply);
    });
    ask(question);
  });
}
