// Only faces and ghosts move. A card's button is in its place at once, so motion never delays input.
/** @import { Point } from "../core/layout.js" */
import { animate } from "../ui/animate.js";

/** @param {Point} from @param {Point} to */
const offset = (from, to) => `translate(${from.x - to.x}px, ${from.y - to.y}px)`;

/** @param {HTMLElement} card @param {Point} from @param {Point} to @param {number} order */
export function dealIn(card, from, to, order) {
  const start = { transform: `${offset(from, to)} rotate(-18deg) scale(.6)`, opacity: 0, offset: 0 };
  animate(card.firstElementChild, [start, { opacity: 1, offset: 0.4 }], 300, order * 45);
}

/** @param {HTMLElement} card @param {Point} from @param {Point} to */
export function slide(card, from, to) {
  animate(card.firstElementChild, [{ transform: offset(from, to), offset: 0 }], 240);
}

/** @param {HTMLElement} card */
export function pop(card) {
  animate(card.firstElementChild, [{ scale: 0.88 }, { scale: 1.09, offset: 0.55 }], 320);
}

/** @param {Element} element */
export function shake(element) {
  animate(
    element,
    [0, -7, 6, -4, 0].map((x) => ({ translate: `${x}px 0` })),
    360,
  );
}

/**
 * Take a card out of play at once, and let its ghost fly.
 * @param {HTMLButtonElement} card @param {Point} from @param {Point} to
 */
export function flyAway(card, from, to) {
  // The button itself becomes the ghost: to move its face elsewhere would style and lay out every pip again.
  for (const name of ["data-card", "data-place", "data-value"]) card.removeAttribute(name);
  card.className = "card ghost";
  card.disabled = true;
  card.setAttribute("aria-pressed", "false");
  card.setAttribute("aria-hidden", "true");
  const end = { transform: `${offset(to, from)} scale(.85)`, opacity: 0 };
  animate(card.firstElementChild, [{ opacity: 1 }, { opacity: 0.9, offset: 0.7 }, end], 260).then(() =>
    card.remove(),
  );
}
