import { closest } from "../ui/dom.js";

/**
 * Calls back once for each tap, click or Enter. Browsers make no click when two thumbs overlap,
 * so pointers are followed directly, and `click` is left to keyboards and screen readers.
 * @param {HTMLElement} area @param {string} selector
 * @param {(pressed: HTMLElement) => void} pressed @param {AbortSignal} signal
 */
export function onPress(area, selector, pressed, signal) {
  /** @type {Map<number, HTMLElement | null>} */
  const down = new Map();
  let liftedAt = -Infinity;
  let isDouble = false;
  /** @type {HTMLElement | null} */
  let last = null;
  area.addEventListener("mousedown", (event) => (isDouble = event.detail > 1 && down.size > 0), { signal });
  area.addEventListener(
    "pointerdown",
    (event) => down.set(event.pointerId, event.button ? null : closest(event, selector)),
    { signal },
  );
  area.addEventListener("pointercancel", (event) => down.delete(event.pointerId), { signal });
  area.addEventListener(
    "pointerup",
    (event) => {
      const target = down.get(event.pointerId);
      down.delete(event.pointerId);
      liftedAt = event.timeStamp;
      // The first half of a double click may have dealt another card to the same spot.
      const isStray = isDouble && last !== null && !last.matches(selector);
      isDouble = false;
      if (target && target === closest(event, selector) && !event.defaultPrevented && !isStray)
        pressed((last = target));
    },
    { signal },
  );
  area.addEventListener(
    "click",
    (event) => {
      const target = closest(event, selector);
      if (target && (event.detail === 0 || event.timeStamp - liftedAt > 700)) pressed(target);
    },
    { signal },
  );
}

const OWN_CLICK_MS = 400;

/**
 * Clicks a plain button that is tapped while another finger is on the screen, which browsers do not.
 * @param {HTMLElement} area @param {string} selector @param {AbortSignal} signal
 */
export function clickAmongFingers(area, selector, signal) {
  /** @type {Map<number, HTMLElement | null>} every finger on the screen */
  const down = new Map();
  let isCrowded = false;
  let clicked = { button: area, at: -Infinity };
  const options = { signal, capture: true };

  /** @param {PointerEvent} event */
  function press(event) {
    if (event.pointerType !== "touch") return;
    if (event.isPrimary) down.clear();
    const button = closest(event, selector);
    down.set(event.pointerId, area.contains(button) ? button : null);
    isCrowded = !event.isPrimary;
  }

  /** @param {PointerEvent} event */
  function lift({ pointerId, x, y, timeStamp }) {
    const button = down.get(pointerId);
    down.delete(pointerId);
    if (!isCrowded || !button?.contains(document.elementFromPoint(x, y))) return;
    clicked = { button, at: timeStamp };
    button.click();
  }

  /** In case a browser does send one. @param {MouseEvent} event */
  function dropSecondClick(event) {
    const isSame = closest(event, selector) === clicked.button && event.timeStamp - clicked.at < OWN_CLICK_MS;
    if (event.isTrusted && isSame) event.stopPropagation();
  }

  addEventListener("pointerdown", press, options);
  addEventListener("pointerup", lift, options);
  addEventListener("click", dropSecondClick, options);
}
