// Form controls that the dialogs and sheets share.
import { html } from "./dom.js";
import { _ } from "./text.js";

/** @param {Event} event */
export const inputOf = (event) => /** @type {HTMLInputElement} */ (event.target);

/**
 * One of a few, as a row of buttons.
 * @template T
 * @param {string} legend @param {[T, unknown][]} options @param {T} chosen @param {(value: T) => void} choose
 */
export function choice(legend, options, chosen, choose) {
  const buttons = options.map(
    ([value, label]) =>
      html`<button type="button" aria-pressed=${value === chosen} @click=${() => choose(value)}>
        ${label}
      </button>`,
  );
  return html`<fieldset>
    <legend>${legend}</legend>
    <div class="choices">${buttons}</div>
  </fieldset>`;
}

/** @param {string} label @param {boolean} on @param {(on: boolean) => void} set */
export function toggle(label, on, set) {
  return html`<button type="button" class="toggle" role="switch" aria-checked=${on} @click=${() => set(!on)}>
    ${label}
  </button>`;
}

/** What is wrong with a typed target, if anything. @param {number} target */
export function targetProblem(target) {
  const isFine = Number.isInteger(target) && target >= 1 && target <= 999;
  return isFine ? null : _("The target is a whole number from 1 to 999.");
}
