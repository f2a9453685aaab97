// A teacher's own hands: paste a list, see how it was read, and use or share it.
/** @import { HandListPreview, PreviewLine, Refusal, Setup } from "../../net/protocol.js" */
import { address } from "../../core/setup.js";
import { openLookup } from "../../net/lookup.js";
import { newLink } from "../../ui/connection.js";
import { copy } from "../../ui/copy.js";
import { closeDialog, onDialogClosed, showDialog } from "../../ui/dialog.js";
import { byId, html, icon, nothing } from "../../ui/dom.js";
import { inputOf } from "../../ui/fields.js";
import { smallHand } from "../../ui/mini-cards.js";
import { levelMark } from "../../ui/setup-text.js";
import { _, ngettext } from "../../ui/text.js";

const MOST_BYTES = 30_000; // what one socket frame holds

/** A list as links carry it, like `3,3,8,8_1,2,3,4`, in lines. @param {string} linked */
const asLines = (linked) => linked.replaceAll("_", "\n");

/** @param {PreviewLine} line */
function row({ number, text, cards, problem, why, level, ways }) {
  const verdict = ways
    ? html`${levelMark(level)}<span>${ngettext("{n} way", "{n} ways", ways)}</span>`
    : html`<span class="problem">${_("No solution")}</span>`;
  const reason = html`<span class="why ${cards || problem === "heading" ? "soft" : "problem"}">${why}</span>`;
  return html`<li>
    <small>${number}</small>
    <span class="grow">${cards ? smallHand(cards) : text}${reason}</span>
    ${cards ? verdict : nothing}
  </li>`;
}

/** @param {string} linked the list in use @param {Setup} setup @param {(linked: string) => void} use */
export function showOwnHands(linked, setup, use) {
  /** @type {PreviewLine[]} */
  let lines = [];
  let problem = "";
  let isAsking = false;
  const closed = new AbortController();
  closeDialog();

  const ask = openLookup(newLink(closed.signal), (/** @type {HandListPreview | Refusal} */ reply) => {
    isAsking = false;
    lines = reply.type === "error" ? [] : reply.lines;
    problem = reply.type === "error" ? reply.message : "";
    draw();
  });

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
    const status = problem || ngettext("{n} hand", "{n} hands", good.length);
    const preview = html`<ol class="rows preview" tabindex="0" aria-label=${_("Preview")}>
      ${lines.map(row)}
    </ol>`;
    const worksheet = address("/worksheet", setup, { hands });
    const links = html`<a class="button" target="_blank" href=${worksheet}>
        ${icon("print")}${_("Worksheet")}
      </a>
      <button type="button" @click=${share}>${icon("link")}${_("Copy link")}</button>`;
    const giveUp = html`<button type="button" @click=${() => finish("")}>${_("Deal hands instead")}</button>`;
    showDialog(
      _("Your own hands"),
      html`<label>
          ${_("One hand a line, typed or pasted from a spreadsheet")}
          <textarea
            id="own-hands"
            rows="5"
            spellcheck="false"
            placeholder=${"3 3 8 8\nA, 5, 5, 5"}
            .defaultValue=${asLines(linked)}
            @input=${(/** @type {Event} */ event) => read(inputOf(event).value)}
          ></textarea>
        </label>
        <p role="status" class=${problem ? "problem" : "soft"}>${status}</p>
        ${lines.length ? preview : nothing}
        <div class="row dialog-foot">
          <button
            type="button"
            class="primary"
            aria-disabled=${!isReady}
            @click=${() => isReady && finish(hands)}
          >
            ${_("Use these hands")}
          </button>
          ${isReady ? links : nothing} ${linked ? giveUp : nothing}
        </div>`,
    );
  }

  read(asLines(linked));
  onDialogClosed(() => closed.abort());
  byId("own-hands").focus();
}
