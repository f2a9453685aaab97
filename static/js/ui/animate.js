// Every scripted animation goes through here, so that none plays for someone who asked for less motion.

const calm = matchMedia("(prefers-reduced-motion: reduce)");
const EASE = "cubic-bezier(.2,.8,.25,1)";

/**
 * @param {Element | null} element @param {Keyframe[]} frames @param {number} duration
 * @param {number} [delay] @param {string} [easing]
 */
export function animate(element, frames, duration, delay = 0, easing = EASE) {
  if (calm.matches) return Promise.resolve();
  const animation = element?.animate(frames, { duration, delay, easing, fill: "backwards" });
  return animation?.finished.catch(() => {}) ?? Promise.resolve();
}
