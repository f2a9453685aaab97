// A hint as a teacher would say it.
/** @import { Position } from "../core/position.js" */
/** @import { Hint, Idea } from "../net/protocol.js" */
import { apply, cardValue } from "../core/fraction.js";
import { among, faceValue } from "../core/position.js";
import { html, icon, nothing } from "../ui/dom.js";
import { _, filled, ngettext } from "../ui/text.js";
import { look } from "./look.js";
import { sum } from "./notes.js";

/** @param {unknown} content */
const bold = (content) => html`<b translate="no">${content}</b>`;

/** A dealt card keeps its face. @param {string} text @param {Position} position */
const read = (text, { cards }) => (cards.includes(text) ? faceValue(text) : among(cardValue(text), cards));

/** @param {Position} position @returns {(text: string | null | undefined) => unknown} */
const numberIn = (position) => (text) => (text ? bold(look.shown(read(text, position))) : nothing);

/** @param {unknown} words */
const tip = (words) => html`<span class="tip">${icon("hint")}<span>${words}</span></span>`;

/** @param {Idea} idea @param {Position} position @param {number} target */
function already({ cards, make, spare }, position, target) {
  const number = numberIn(position);
  const values = { a: number(cards[0]), b: number(cards[1]), target, make: number(make) };
  const have = cards[1] ? _("{a} and {b} make {target} already.") : _("You have {target} already.");
  const ask = spare[1] ? _("Can the others make {make}?") : _("How can you use the {make} and keep it?");
  return html`${filled(have, values)} ${filled(ask, values)}`;
}

/**
 * @param {Idea} idea @param {NonNullable<Hint["aim"]>} aim @param {Position} position
 * @param {number} target
 */
function ideaWords(idea, [left, op, right], position, target) {
  const number = numberIn(position);
  const { kind, cards, make, spare } = idea;
  if (kind === "already") return already(idea, position, target);
  const [a, b] = cards.map(number);
  if (kind === "sign") return filled(_("Which sign makes {target} from {a} and {b}?"), { a, b, target });
  const hasSpare = spare.length && spare[0] !== cards[0];
  const later = hasSpare
    ? filled(_("Leave the {a} for last."), { a: spare.map((card, at) => [at ? ", " : "", number(card)]) })
    : nothing;
  const ask =
    kind === "keep"
      ? filled(_("Keep the {a}. Can the rest make {make}?"), { a, make: number(make) })
      : filled(_("Can some cards make {a}, and the others {b}?"), { a: number(left), b: number(right) });
  const why = html`${sum(read(left, position), op, read(right, position))} = ${target}`;
  return html`${later} ${ask} <span class="why" translate="no">${why}</span>`;
}

/**
 * @param {Hint} hint @param {Position} position @param {number} target
 * @param {boolean} [isWritten] no card is moved
 */
export function hintNote({ kind, aim, idea, plays, undo }, position, target, isWritten) {
  if (kind === "impossible") return tip(_("This hand has no solution."));
  if (kind === "undo")
    return tip(ngettext("A dead end. Undo {n} move.", "A dead end. Undo {n} moves.", undo));
  const [a, b] = [plays[0]?.left, plays[0]?.right].map((place) => position.piles.get(place));
  if (a && b) {
    const words = isWritten ? _("Begin with {move}") : _("Play {move}");
    return tip(filled(words, { move: bold(sum(a.value, plays[0].op, b.value)) }));
  }
  if (!aim) return undefined;
  // A hint that the first format saved has no idea.
  const step = bold(sum(read(aim[0], position), aim[1], read(aim[2], position)));
  if (!idea) return tip(filled(_("Try to make {step}"), { step }));
  return tip([ideaWords(idea, aim, position, target), look.worth?.(position)]);
}

/**
 * A lesson's aim, for as long as the cards that it names are untouched.
 * @param {Hint | null} aim @param {Position | null} position
 */
export function aimNote(aim, position) {
  const dealt = [...(position?.piles.values() ?? [])]
    .filter(({ op }) => !op)
    .map(({ text }) => text.replace(/[{}]/g, ""));
  const holds = aim?.idea?.cards.every((card) => dealt.includes(card));
  if (!aim?.aim || !position || !holds) return undefined;
  const [left, op, right] = aim.aim;
  return hintNote(aim, position, apply(cardValue(left), op, cardValue(right)).top);
}
