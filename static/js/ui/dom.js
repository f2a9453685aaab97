import { html } from "lit-html";

export { html, nothing, render, svg } from "lit-html";

// A browser's own translation swaps text nodes for <font> elements. lit-html then sets `data` on the <font>,
// which would leave the old words there for good.
Object.defineProperty(HTMLFontElement.prototype, "data", {
  set(text) {
    this.replaceWith(`${text}`);
  },
});

/** @param {string} id */
export function byId(id) {
  const element = document.getElementById(id);
  if (!element) throw new Error(`The page has no #${id}`);
  return element;
}

/** @param {string} id */
export const inputById = (id) => /** @type {HTMLInputElement} */ (byId(id));

/** @param {Event} event @param {string} selector @returns {HTMLElement | null} */
export function closest(event, selector) {
  return event.target instanceof Element ? event.target.closest(selector) : null;
}

/** @param {string} name */
export function icon(name) {
  return html`<svg class="icon" aria-hidden="true"><use href="#${name}-icon" /></svg>`;
}

/** Say something to screen readers only. @param {string} text */
export function announce(text) {
  const announcer = byId("announcer");
  announcer.append(Object.assign(document.createElement("p"), { textContent: text }));
  if (announcer.children.length > 3) announcer.firstElementChild?.remove();
}

/**
 * Safari ends a composition before its last key, which then shows only by its code.
 * @param {KeyboardEvent} event
 */
export function isComposing(event) {
  return event.isComposing || event.keyCode === 229;
}
