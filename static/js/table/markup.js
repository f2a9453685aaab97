// The table's own elements. Its scripts reach the page through these alone.
import { html, render } from "../ui/dom.js";
import { _, pretty } from "../ui/text.js";

/** @typedef {ReturnType<typeof buildTable>} Elements */

function template() {
  const operators = Object.entries({
    "+": _("plus"),
    "-": _("minus"),
    "*": _("times"),
    "/": _("divided by"),
  });
  const corners = operators.map(([op]) => html`<span data-corner=${op}>${pretty(op)}</span>`);
  const buttons = operators.map(
    ([op, name]) =>
      html`<button type="button" data-op=${op} aria-label=${name} aria-pressed="false">
        ${pretty(op)}
      </button>`,
  );
  // ARIA can point only by id, and another table may stand on the page.
  const noteId = `note-${Math.random().toString(36).slice(2)}`;
  return html`<div class="hud">
      <div class="hud-start"></div>
      <div class="clock" translate="no" role="timer" aria-label=${_("Clock")}></div>
      <div class="hud-end"></div>
    </div>
    <div class="board" role="group" tabindex="-1" aria-label=${_("Cards")}>
      <p class="caption"></p>
      <div class="given"></div>
      <div class="cards" translate="no"></div>
      <div class="corners" translate="no" aria-hidden="true" hidden>${corners}</div>
      <div class="cover"></div>
    </div>
    <div id=${noteId} class="note" role="status"></div>
    <div class="dock">
      <div class="operators" translate="no" role="group" aria-label=${_("Signs")}>${buttons}</div>
      <div class="outcome" hidden></div>
    </div>
    <div class="bar-slot"></div>
    <div class="actions"></div>
    <form class="answer" autocomplete="off">
      <input
        type="text"
        aria-label=${_("Your whole answer")}
        aria-describedby=${noteId}
        autocapitalize="off"
        autocorrect="off"
        spellcheck="false"
        enterkeyhint="go"
      />
      <button type="submit">${_("Check")}</button>
    </form>
    <div class="side">
      <section class="working" aria-label=${_("Steps")}>
        <ol class="steps" translate="no"></ol>
      </section>
      <div class="extra"></div>
    </div>`;
}

/** Fill an element with an empty table, in place of whatever it held. @param {HTMLElement} root */
export function buildTable(root) {
  const fresh = document.createDocumentFragment();
  render(template(), fresh);
  root.replaceChildren(fresh);
  root.classList.add("table");
  /** @param {string} selector */
  const find = (selector) => /** @type {HTMLElement} */ (root.querySelector(selector));
  return {
    root,
    start: find(".hud-start"),
    clock: find(".clock"),
    end: find(".hud-end"),
    board: find(".board"),
    caption: find(".caption"),
    given: find(".given"),
    cards: find(".cards"),
    corners: find(".corners"),
    cover: find(".cover"),
    note: find(".note"),
    operators: find(".operators"),
    outcome: find(".outcome"),
    bar: find(".bar-slot"),
    actions: find(".actions"),
    answer: find(".answer"),
    input: /** @type {HTMLInputElement} */ (find(".answer input")),
    steps: find(".steps"),
    extra: find(".extra"),
  };
}
