// A teacher's own hands: paste a list, see how it was read, and use or share it.
/** @import { Level, Setup } from "./types.js" */
import { asker } from "./asker.js";
import { copy } from "./copy.js";
import { closeDialog, onDialogClosed, showDialog } from "./dialog.js";
import { byId, html, icon, nothing } from "./dom.js";
import { inputOf } from "./fields.js";
import { smallHand } from "./mini-cards.js";
import { address, levelMark } from "./setup.js";
import { _, ngettext } from "./text.js";

/** @typedef {{ number: number, text: string, cards: number[] | null, problem: string | null, why: string, level: Level | null, ways: number }} Line */

const MOST_BYTES = 30_000; // what one socket frame holds

/** A list as links carry it, like `3,3,8,8_1,2,3,4`, in lines. @param {string} linked */
const asLines = (linked) => linked.replaceAll("_", "\n");

/** @param {Line} line */
function row({ number, text, cards, problem, why, level, ways }) {
  const verdict = ways
    ? html`${levelMark(level)}<span>${ngettext("{n} way", "{n} ways", ways)}</span>`
    : html`<span class="problem">${_("No solution")}</span>`;
  return cards
    ? html`<li><small>${number}</small><span class="grow">${smallHand(cards)}<span class="why soft">${why}</span></span>${verdict}</li>`
    : html`<li><small>${number}</small><span class="grow">${text}<span class="why ${problem === "heading" ? "soft" : "problem"}">${why}</span></span></li>`;
}

/** @param {string} linked the list in use @param {Setup} setup @param {(linked: string) => void} use */
export function showOwnHands(linked, setup, use) {
  /** @type {Line[]} */
  let lines = [];
  let problem = "";
  let isAsking = false;
  const closed = new AbortController();
  closeDialog();

  const ask = asker((reply) => {
    isAsking = false;
    lines = reply.lines ?? [];
    problem = reply.message ?? "";
    draw();
  }, closed.signal);

  /** @param {string} text */
  function read(text) {
    isAsking = new Blob([JSON.stringify(text)]).size <= MOST_BYTES;
    problem = isAsking ? "" : _("That is too much text. Paste up to 200 hands, one a line.");
    if (isAsking) ask({ type: "hand_list", text, rules: setup.rules });
    draw();
  }

  /** @param {string} hands */
  function finish(hands) {
    closeDialog();
    use(hands);
  }

  function draw() {
    const good = lines.flatMap((line) => (line.cards ? [line.cards.join(",")] : []));
    const hands = good.join("_");
    const isReady = good.length > 0 && !isAsking && !problem;
    const share = (/** @type {Event} */ event) =>
      copy(location.origin + address("/projector", setup, { hands }), event);
    showDialog(
      _("Your own hands"),
      html`<label>${_("One hand a line, typed or pasted from a spreadsheet")}
          <textarea id="own-hands" rows="5" spellcheck="false" placeholder=${"3 3 8 8\nA, 5, 5, 5"} .defaultValue=${asLines(linked)}
            @input=${(/** @type {Event} */ event) => read(inputOf(event).value)}></textarea></label>
        <p role="status" class=${problem ? "problem" : "soft"}>${problem || ngettext("{n} hand", "{n} hands", good.length)}</p>
        ${lines.length ? html`<ol class="rows preview" tabindex="0" aria-label=${_("Preview")}>${lines.map(row)}</ol>` : nothing}
        <div class="row dialog-foot">
          <button type="button" class="primary" aria-disabled=${!isReady} @click=${() => isReady && finish(hands)}>${_("Use these hands")}</button>
          ${
            isReady
              ? html`<a class="button" target="_blank" href=${address("/worksheet", setup, { hands })}>${icon("print")}${_("Worksheet")}</a>
                <button type="button" @click=${share}>${icon("link")}${_("Copy link")}</button>`
              : nothing
          }
          ${linked ? html`<button type="button" @click=${() => finish("")}>${_("Deal hands instead")}</button>` : nothing}
        </div>`,
    );
  }

  read(asLines(linked));
  onDialogClosed(() => closed.abort());
  byId("own-hands").focus();
}
