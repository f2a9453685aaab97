import { html } from "./dom.js";

// A line may end after a hyphen, and anywhere in a script that has no spaces.
const BREAKS = /[\s\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}-]/u;

/**
 * A name that wraps between words, and shrinks if one is wider than the CSS container around it.
 * @param {string} name
 */
export function fittedName(name) {
  const letters = Math.max(
    ...name.split(BREAKS).map((word) => word.length + 0.5 * word.split(/[mwMW]/).length),
  );
  return html`<bdi class="fitted" translate="no" .style=${`--letters: ${letters}`}>${name}</bdi>`;
}
