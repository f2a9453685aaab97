// What a pupil's class has waiting for her: an open game, or else her next work.
/** @import { Homework } from "../../net/protocol.js" */
import { html, icon } from "../../ui/dom.js";
import { _ } from "../../ui/text.js";
import { homeworkAddress } from "../homework.js";
import { followOwnSetup } from "../setup/own.js";

const ASK_EVERY_MS = 4000;
// A blank page may be waiting for the first answer. A later one is welcome however slow the line.
const [FIRST_PATIENCE_MS, PATIENCE_MS] = [3000, 20_000];

/** @typedef {{ href: string, picture: string, words: string, isGame: boolean }} Call */

/** @param {{ code: string | null, work: Homework | null }} waiting @returns {Call | null} */
function callFor({ code, work }) {
  if (code)
    return { href: `/join/${code}`, picture: "people", words: _("Play with your class"), isGame: true };
  if (!work) return null;
  const words = _("From your teacher: {title}", { title: work.title });
  return { href: homeworkAddress(work), picture: "pencil", words, isGame: false };
}

/** @param {number} patience @returns {Promise<Call | null | undefined>} undefined with no answer */
async function ask(patience) {
  const late = new AbortController();
  setTimeout(() => late.abort(), patience);
  try {
    const waiting = await (await fetch("/waiting.json", { signal: late.signal })).json();
    followOwnSetup(waiting.setup);
    return callFor(waiting);
  } catch {
    return undefined;
  }
}

/**
 * Tell what is waiting now, and again whenever that changes.
 * @param {AbortSignal} signal @param {(call: Call | null) => void} tell
 */
export async function watchWaiting(signal, tell) {
  /** @type {Call | null | undefined} */
  let known;
  while (!signal.aborted) {
    const isFirst = known === undefined;
    const answer = document.hidden && !isFirst ? known : await ask(isFirst ? FIRST_PATIENCE_MS : PATIENCE_MS);
    const call = answer === undefined ? (known ?? null) : answer;
    if (!signal.aborted && JSON.stringify(call) !== JSON.stringify(known)) tell((known = call));
    await new Promise((resolve) => setTimeout(resolve, ASK_EVERY_MS));
  }
}

/** For beside a hand, which it does not interrupt. @param {Call} call */
export const callOffer = ({ href, picture, words }) =>
  html`<a class="button primary offer" href=${href} title=${words}>${icon(picture)}<b>${words}</b></a>`;
