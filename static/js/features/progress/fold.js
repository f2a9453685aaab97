import { html } from "../../ui/dom.js";

/** A panel that opens at a tap. @param {string} title @param {string} gist @param {unknown} body */
export const fold = (title, gist, body) =>
  html`<details class="panel fold">
    <summary>
      <h2>${title}</h2>
      <span class="soft">${gist}</span>
    </summary>
    <div class="stack">${body}</div>
  </details>`;
