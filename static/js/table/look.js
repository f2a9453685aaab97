// How a table shows and says its cards. The standard game needs only this, and a pack brings its own.
/** @import { Position, Pile, Value } from "../core/position.js" */
/** @import { DealView, Setup } from "../net/protocol.js" */
import { dealtFace, madeFace } from "../ui/card-face.js";
import { spoken, stacked } from "../ui/fraction-text.js";
import { whenLoaded } from "../ui/when-loaded.js";

/**
 * @typedef {object} Look
 * @property {(deal: DealView, place: number, pile: Pile, setup?: Setup) => unknown} face
 * @property {(value: Value) => unknown} shown
 * @property {(value: Value) => string} said
 * @property {(deal: DealView, setup?: Setup) => { drawn: unknown, said: string } | undefined} [given]
 *   what the table must say besides its cards: the target, or what n is
 * @property {(position: Position) => unknown} [worth] what the powers and terms on the table come to
 * @property {(setup: Setup) => string | undefined} [goal] before a deal has brought its target
 */

/** @type {Look} */
export let look = {
  face: ({ cards, suits }, place, pile) =>
    pile.op ? madeFace(pile) : dealtFace(+cards[place], suits[place]),
  shown: stacked,
  said: spoken,
};

/** @param {DealView | null | undefined} deal @param {Setup | undefined} setup */
export const isOfPack = (deal, setup) =>
  Boolean(setup?.dealing.pack) || /[^\d,]/.test(`${deal?.cards ?? ""}`);

/**
 * Nothing, if these can be drawn now.
 * @param {DealView | null | undefined} deal @param {Setup | undefined} setup
 */
export function lookToCome(deal, setup) {
  // In a lobby any cards may be coming, and a racer must not wait for them with the clock running.
  const hasKnownTarget = deal?.rules.target === setup?.rules.target;
  if (look.given || (hasKnownTarget && !isOfPack(deal, setup))) return undefined;
  return whenLoaded(import("./pack-look.js")).then(({ PACK_LOOK }) => (look = PACK_LOOK));
}
