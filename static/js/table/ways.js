// The distinct ways of a hand: face up once found or revealed, face down until then.
/** @import { State } from "../net/protocol.js" */
/** @import { Table } from "./table.js" */
import { html, icon, nothing } from "../ui/dom.js";
import { _, ngettext, pretty } from "../ui/text.js";
import { trickLink } from "../ui/tricks.js";
import { isOfPack } from "./look.js";

const MOST_FACE_DOWN = 12;

/** Where it is too long for its card, it breaks before a sign. @param {string} text */
const formula = (text) =>
  pretty(text)
    .replace(/([^(])(?=[+−×÷])/g, "$1 ")
    .split(" ")
    .map((part, at) => html`${at ? html`<wbr />` : nothing}${part}`);

/**
 * @param {Pick<State, "mode" | "ways" | "tricks" | "found">} state @param {Table} table
 * @param {{ turn?: (way: number) => void, badge?: (way: number) => unknown }} [more]
 */
export function waysPanel({ mode, ways, tricks, found = [] }, table, { turn, badge } = {}) {
  if (!ways?.length) return undefined;
  // Tricks and their lessons are about the plain deck.
  const hasTricks = !isOfPack(table.game.state?.deal, table.game.state?.setup);
  const faceDown = [...ways.keys()].filter((way) => ways[way] === null);
  const unlisted = faceDown.slice(MOST_FACE_DOWN);
  /** @param {number} way */
  const number = (way) => html`<span class="way-number">${way + 1}</span>`;
  /** @param {number} way */
  const back = (way) => {
    const n = way + 1;
    const label = turn ? _("Turn over way {n}", { n }) : _("Way {n}: not found yet", { n });
    if (!turn) return html`<li class="way down" aria-label=${label}>${number(way)}?</li>`;
    return html`<li>
      <button type="button" class="way down" aria-label=${label} @click=${() => turn(way)}>
        ${number(way)}?
      </button>
    </li>`;
  };
  /** @param {string} text @param {number} way */
  const front = (text, way) => {
    const mark = badge?.(way) ?? icon(found.includes(way) ? "check" : "play");
    return html`<li class="way-up">
      <button
        type="button"
        class="way"
        aria-pressed=${table.playback?.text === text}
        @click=${() => table.playOut(text)}
      >
        ${number(way)}<span translate="no">${formula(text)}</span>${mark}
      </button>
      ${trickLink(hasTricks ? tricks?.[way] : null, mode === "room" || mode === "projector")}
    </li>`;
  };
  /** @param {string | null} text @param {number} way */
  const slot = (text, way) => (text === null ? back(way) : front(text, way));
  return html`<section class="ways">
    <h2>${ngettext("{n} way", "{n} ways", ways.length)}</h2>
    <ol tabindex="0" aria-label=${_("Ways")}>
      ${ways.map((text, way) => (unlisted.includes(way) ? nothing : slot(text, way)))}
      ${unlisted.length ? html`<li class="way down">+${unlisted.length}</li>` : nothing}
    </ol>
  </section>`;
}

/** What the way that lies solved on the table adds. @param {State} state */
export function wayTaken({ ways = [], found = [], way, repeat }) {
  const total = ways.length;
  if (repeat) return _("That is way {way} again, rearranged.", { way: (way ?? 0) + 1 });
  if (total === 1) return _("That is the only way.");
  if (found.length === total) return _("You have found all {total} ways!", { total });
  return _("You have found {n} of the {total} ways.", { n: found.length, total });
}
