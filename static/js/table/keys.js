// Keys for the cards, the operators and the current actions. They stand back while someone types.
/** @import { Op } from "../net/protocol.js" */
/** @import { Action } from "../ui/actions.js" */
import { isValueKey } from "../core/value-keys.js";
import { isDialogOpen } from "../ui/dialog.js";
import { closest, isComposing } from "../ui/dom.js";
import { recall, remember } from "../ui/preferences.js";

export const keysGoByValue = () => recall("card-keys") === "value";

/** Keys went by place at first, so a browser that has played before keeps that. Call it before any play. */
export function settleCardKeys() {
  const hasPlayed = ["taught", "shown-drag", "last-day", "last-room"].some((name) => recall(name) !== null);
  if (!recall("card-keys")) remember("card-keys", hasPlayed ? "place" : "value");
}

/** @type {Record<string, Op>} */
const OPERATOR_KEYS = { "+": "+", "=": "+", "-": "-", "*": "*", x: "*", "/": "/", ":": "/" };

/**
 * @typedef {object} Handlers
 * @property {(place: number) => void} card
 * @property {(key: string) => void} value a card by its value
 * @property {(digit: string) => boolean} goesOn takes a digit that continues a number, like the 0 of 10
 * @property {(event: Event) => boolean} isLate it was pressed before this hand was dealt
 * @property {(op: Op) => void} operator
 * @property {() => Action[]} actions
 * @property {() => HTMLElement | null} box where typing goes, when answers must be written
 */

/**
 * @param {HTMLElement} root the table @param {HTMLElement | Window} keysFrom
 * @param {Handlers} handlers @param {AbortSignal} signal
 */
export function listenToKeys(root, keysFrom, handlers, signal) {
  let isTabbing = false;
  /** @param {KeyboardEvent} event */
  function press(event) {
    if (event.ctrlKey || event.metaKey || event.altKey || isComposing(event) || isDialogOpen()) return;
    const isForAnotherTable = (closest(event, ".table") ?? root) !== root;
    if (isForAnotherTable) return;
    if (event.key.length === 1 && handlers.isLate(event)) return event.preventDefault();
    // A clicker's page keys mean nothing to a text box.
    if (closest(event, "input, textarea, select") && !event.key.startsWith("Page")) return;
    const box = handlers.box();
    if (box && (/^[\d([*/+-]$|^Backspace$/.test(event.key) || box.dataset.cards?.includes(event.key)))
      return box.focus();
    // A held Enter would press each button that focus moves on to.
    if (event.repeat && event.key === "Enter") return event.preventDefault();
    if (recall("keys") === "off" && /^\S$/u.test(event.key)) return;
    const run = meaning(event, handlers, isTabbing);
    if (!run) return;
    event.preventDefault();
    if (!event.repeat) run();
  }
  addEventListener("pointerdown", () => (isTabbing = false), { signal });
  addEventListener("keydown", (event) => (isTabbing ||= event.key === "Tab"), { signal });
  keysFrom.addEventListener("keydown", (event) => press(/** @type {KeyboardEvent} */ (event)), { signal });
}

/** On a Cyrillic or Greek layout, a letter counts by where it sits. @param {KeyboardEvent} event */
function latinKey({ key, code }) {
  const isOtherScript = /^[\p{L}\p{M}]+$/u.test(key) && !/\p{Script=Latin}/u.test(key);
  if (!isOtherScript) return key.length === 1 ? key.toLowerCase() : key;
  return { Period: ".", Slash: "/" }[code] ?? /^Key([A-Z])$/.exec(code)?.[1].toLowerCase() ?? key;
}

/**
 * @param {KeyboardEvent} event @param {Handlers} handlers @param {boolean} isTabbing
 * @returns {(() => void) | undefined}
 */
function meaning(event, handlers, isTabbing) {
  const key = latinKey(event);
  const matching = handlers.actions().filter((action) => action.keys?.includes(key));
  // A clicker's space bar must not press whatever was last touched.
  const isForButton = key === "Enter" || (key === " " && (isTabbing || !matching.length));
  if (isForButton && closest(event, "button, a, summary")) return undefined;
  if (keysGoByValue() && !event.repeat && handlers.goesOn(key)) return () => {};
  if (key in OPERATOR_KEYS) return () => handlers.operator(OPERATOR_KEYS[key]);
  if (keysGoByValue() && isValueKey(key)) return () => handlers.value(key);
  if (matching.length) return () => matching.find((action) => !action.disabled)?.run();
  // By position too: on a French keyboard the digits need Shift.
  const digit = /^[1-9]$/.exec(key)?.[0] ?? /^Digit([1-9])$/.exec(event.code)?.[1];
  if (digit && keysGoByValue()) return () => handlers.value(digit);
  return digit ? () => handlers.card(Number(digit) - 1) : undefined;
}
