/** @import { Incoming, Message } from "./protocol.js" */
import { Link } from "./link.js";
import { openLookup } from "./lookup.js";

/**
 * One request on a socket of its own. It waits for as long as the server is away.
 * @param {Message} question @param {AbortSignal} [signal]
 * @param {(signal: AbortSignal) => Link} [makeLink] @returns {Promise<Incoming>}
 */
export function askOnce(question, signal, makeLink = (ended) => new Link(ended)) {
  const done = new AbortController();
  signal?.addEventListener("abort", () => done.abort());
  return new Promise((resolve) => {
    const ask = openLookup(makeLink(done.signal), (reply) => {
      done.abort();
      resolve(reply);
    });
    ask(question);
  });
}
