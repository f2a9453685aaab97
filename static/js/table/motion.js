// Only faces and ghosts move. A card's button is in its place at once, so motion never delays input.
/** @import { Point } from "./layout.js" */
import { byId } from "../dom.js";

const calm = matchMedia("(prefers-reduced-motion: reduce)");
const EASE = "cubic-bezier(.2,.8,.25,1)";

/** @param {Element | null} element @param {Keyframe[]} frames @param {number} duration @param {number} [delay] */
function animate(element, frames, duration, delay = 0) {
  if (calm.matches) return Promise.resolve();
  const animation = element?.animate(frames, { duration, delay, easing: EASE, fill: "backwards" });
  return animation?.finished.catch(() => {}) ?? Promise.resolve();
}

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

/** Take a card out of play at once, and let its ghost fly. @param {HTMLButtonElement} card @param {Point} from @param {Point} to */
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

/** @param {Point} at on the screen @param {number} reach */
export function celebrate(at, reach) {
  for (let piece = 0; piece < 36; piece++) {
    const confetto = document.createElement("i");
    confetto.className = "confetto";
    confetto.style.translate = `${at.x}px ${at.y}px`;
    byId("confetti").append(confetto);
    const angle = Math.random() * 2 * Math.PI;
    const far = reach * (0.9 + Math.random() * 1.1);
    const [x, y] = [Math.cos(angle) * far, Math.sin(angle) * far * 0.7];
    const frames = [
      { transform: "scale(.3)", opacity: 1 },
      { transform: `translate(${x}px, ${y}px) rotate(${piece * 30}deg)`, opacity: 1, offset: 0.85 },
      { transform: `translate(${x * 1.05}px, ${y + 40}px) rotate(${piece * 40}deg)`, opacity: 0 },
    ];
    animate(confetto, frames, 1000 + Math.random() * 500).then(() => confetto.remove());
  }
}
