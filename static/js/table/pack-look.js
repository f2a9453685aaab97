// The table's look for cards of every kind. It fits `Look` in look.js.
/** @import { Pile, Position, Value } from "../core/position.js" */
/** @import { DealView, Setup } from "../net/protocol.js" */
import { plain } from "../core/fraction.js";
import { letterValue } from "../core/notation.js";
import { PACKS } from "../net/packs.js";
import { saidCard, shownCard } from "../ui/card-words.js";
import { html, nothing } from "../ui/dom.js";
import { faceIn, hasDots, madeFaceIn, tenFrames } from "../ui/pack-faces.js";
import { packName } from "../ui/packs.js";
import { _, filled } from "../ui/text.js";

/** @param {Value} value */
const textOf = (value) => value.written ?? plain(value);

/** @param {number} count */
function dots(count) {
  const { width, height, drawing } = tenFrames(count);
  const box = `${-width / 2 - 1} ${-height / 2 - 1} ${width + 2} ${height + 2}`;
  return html`<svg viewBox=${box} fill="currentColor" .style=${`width: ${width / (count > 10 ? 40 : 24)}em`}>
    ${drawing}
  </svg>`;
}

/** @param {DealView} deal @param {Setup} [setup] */
function given({ cards, rules: { target } }, setup) {
  const pack = setup?.dealing.pack;
  // A lesson's short hands have targets of their own, of which 24 may be one.
  const mayChange = pack && (PACKS[pack].changes_target || cards.length < setup.dealing.count);
  const hasTarget = hasDots(pack) || mayChange || target !== setup?.rules.target;
  const n = letterValue(cards);
  if (!hasTarget && !n) return undefined;
  const number = html`<b translate="no">${target}</b>`;
  const goal = html`<p>
    <span>${filled(_("Make {target}"), { target: number })}</span
    >${hasDots(pack) && target <= 20 ? dots(target) : nothing}
  </p>`;
  const letter = html`<p><b translate="no">${shownCard("n")} = ${n}</b></p>`;
  return {
    drawn: [hasTarget ? goal : nothing, n ? letter : nothing],
    said: [hasTarget && _("Make {target}", { target }), n && `n = ${n}`].filter(Boolean).join(", "),
  };
}

/** @param {Position} position */
function worth({ piles }) {
  const values = new Map([...piles.values()].map(({ value }) => [textOf(value), plain(value)]));
  const facts = [...values].filter(([card]) => /[n²³√∛]/.test(card));
  return facts.map(
    ([card, value]) =>
      html` <span class="why" translate="no">${shownCard(card)} = ${shownCard(value)}</span>`,
  );
}

export const PACK_LOOK = {
  /** @param {DealView} deal @param {number} place @param {Pile} pile @param {Setup} [setup] */
  face: ({ cards, suits }, place, pile, setup) =>
    pile.op
      ? madeFaceIn(cards, pile, setup?.dealing.pack)
      : faceIn(cards, place, suits[place], setup?.dealing.pack),
  /** @param {Value} value */
  shown: (value) => shownCard(textOf(value)),
  /** @param {Value} value */
  said: (value) => saidCard(textOf(value)),
  /** @param {Setup} setup */
  goal: ({ dealing: { pack } }) => (pack && PACKS[pack].changes_target ? packName(pack) : undefined),
  given,
  worth,
};
