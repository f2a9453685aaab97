// The others who play on this device, side by side and in no order of merit. Its styles are family.css.
/** @import { AskDailyFamily, AskSprintFamily, Relative, OthersScore } from "../../net/protocol.js" */
import { askOnce } from "../../net/ask-once.js";
import { animal } from "../../ui/animal.js";
import { html, nothing } from "../../ui/dom.js";
import { _ } from "../../ui/text.js";

const PATIENCE_MS = 1500; // after which a result is shown without them

/** @param {AbortSignal} signal @param {() => void} draw */
export function followFamily(signal, draw) {
  /** @type {Relative[]} */
  let players = [];
  let about = "";
  let isAwaited = false;

  /** @param {AskDailyFamily | AskSprintFamily} question */
  async function lookUp(question) {
    const reply = await askOnce(question, signal);
    if (reply.type !== "family" || JSON.stringify(question) !== about) return;
    players = reply.players;
    draw();
  }

  return {
    /** A result waits for the faces, which would push down what is under them. */
    isAwaited: () => isAwaited,
    /** @param {AskDailyFamily | AskSprintFamily} question */
    async ask(question) {
      const asked = JSON.stringify(question);
      if (asked === about) return lookUp(question);
      [players, about, isAwaited] = [[], asked, true];
      await Promise.race([lookUp(question), new Promise((giveUp) => setTimeout(giveUp, PATIENCE_MS))]);
      if (asked !== about || signal.aborted) return;
      isAwaited = false;
      draw();
    },
    /** @param {string} title @param {(score: OthersScore) => unknown} written for any score but a nought */
    picture(title, written) {
      if (!players.length) return nothing;
      /** @param {Relative} player */
      const one = ({ name, face, score }) =>
        html`<li>
          ${animal(face)}<bdi translate="no">${name}</bdi>
          ${score?.solved ? written(score) : html`<small>${score ? _("Had a go") : _("Not yet")}</small>`}
        </li>`;
      return html`<section class="family">
        <h3>${title}</h3>
        <ul>
          ${players.map(one)}
        </ul>
      </section>`;
    },
  };
}
