// One list of actions gives the buttons, the keys and the help.
import { html, icon, nothing } from "./dom.js";

/**
 * @typedef {object} Action
 * @property {string} name
 * @property {string} label
 * @property {(event?: Event) => void} run given the click, if there was one
 * @property {string} [icon]
 * @property {string[]} [keys] as in `KeyboardEvent.key`, letters in lower case
 * @property {boolean} [disabled]
 * @property {boolean} [primary]
 * @property {boolean} [rare] it is only ever behind More
 * @property {boolean} [once] a double click counts as one
 */

/** @type {Record<string, string>} */
const KEY_NAMES = {
  Backspace: "⌫",
  Escape: "Esc",
  ArrowUp: "↑",
  ArrowDown: "↓",
  ArrowLeft: "←",
  ArrowRight: "→",
  " ": "␣",
  PageUp: "PgUp",
  PageDown: "PgDn",
};

/** @param {string} key */
export const keyName = (key) => KEY_NAMES[key] ?? (key.length === 1 ? key.toUpperCase() : key);

let lastOnce = -Infinity;

/** @param {Action} action */
export function actionButton(action) {
  /** @param {MouseEvent} event */
  const click = (event) => {
    // The first click may have put another button under the pointer.
    if (action.disabled || (event.detail > 1 && event.timeStamp - lastOnce < 500)) return;
    if (action.once) lastOnce = event.timeStamp;
    action.run(event);
  };
  const title = action.keys ? `${action.label} (${keyName(action.keys[0])})` : nothing;
  // Not `disabled`, which would throw the focus away.
  return html`<button
    type="button"
    class=${action.primary ? "primary" : nothing}
    data-action=${action.name}
    aria-disabled=${Boolean(action.disabled)}
    title=${title}
    @click=${click}
  >
    ${action.icon ? icon(action.icon) : nothing}<span>${action.label}</span>
  </button>`;
}

/**
 * For a costly action: nobody judges a hand this fast, so a second press is a bounce.
 * @param {() => void} run
 */
export function unbounced(run) {
  let ranAt = -Infinity;
  return () => {
    if (performance.now() - ranAt < 300) return;
    ranAt = performance.now();
    run();
  };
}
