// The box for a whole answer.
/** @import { Refusal } from "../net/protocol.js" */
/** @import { Elements } from "./markup.js" */
import { isComposing } from "../ui/dom.js";
import { pretty } from "../ui/text.js";
import { shake } from "./motion.js";

const LONGEST_SENT = 1000; // far more than the server takes, far less than would close the socket

export class AnswerBox {
  #changed;
  #wasInUse = false;

  /**
   * @param {Elements} elements
   * @param {{ submitted: (text: string) => void, left: () => void, changed: () => void }} handlers
   * @param {AbortSignal} signal
   */
  constructor({ answer, input }, handlers, signal) {
    this.form = answer;
    this.input = input;
    this.#changed = handlers.changed;
    this.form.addEventListener(
      "submit",
      (event) => {
        event.preventDefault();
        handlers.submitted([...this.input.value].slice(0, LONGEST_SENT).join(""));
      },
      { signal },
    );
    addEventListener("pointerdown", () => (this.#wasInUse = false), { signal });
    this.input.addEventListener("input", () => this.#edited(), { signal });
    this.input.addEventListener("paste", (event) => this.#pasteLines(event), { signal });
    this.input.addEventListener(
      "keydown",
      (event) => {
        if (event.key === "Enter" && (event.repeat || isComposing(event))) event.preventDefault();
        if (event.key === "Escape" && !isComposing(event)) handlers.left();
      },
      { signal },
    );
  }

  /** Write at the cursor, as a key would. @param {string} text @param {boolean} isDigit of a longer number */
  insert(text, isDigit = false) {
    const { input } = this;
    const [start, end] = [input.selectionStart ?? 0, input.selectionEnd ?? 0];
    // Two cards in a row must not run together into another number.
    const gap =
      !isDigit && /[\p{N}n]$/u.test(input.value.slice(0, start)) && /^[\p{N}n√∛]/u.test(text) ? " " : "";
    input.setRangeText(gap + text, start, end, "end");
    this.#edited();
  }

  /**
   * Write a card as its face, in any brackets that it needs there.
   * @param {number | string | undefined} card
   */
  insertCard(card) {
    if (card === undefined) return;
    const isDivisor = /[÷/]\s*$/.test(this.input.value.slice(0, this.input.selectionStart ?? 0));
    this.insert(pretty(`${isDivisor ? "/" : "*"}{${card}}`).slice(1));
  }

  /** Take back the selection, or else the card or sign before the cursor. */
  erase() {
    const { input } = this;
    const [start, end] = [input.selectionStart ?? 0, input.selectionEnd ?? 0];
    const last =
      start === end
        ? (/(\(−[\p{N}.,]+\)|\s?[√∛]?(\d+[.,])?[\p{N}n]+|.)$/u.exec(input.value.slice(0, start))?.[0] ?? "")
        : "";
    input.setRangeText("", start - last.length, end, "end");
    this.#edited();
  }

  /** A won hand needs no answer. Whoever typed it gets the box back with the next. @param {boolean} isAway */
  putAway(isAway) {
    if (isAway === this.form.classList.contains("away")) return;
    if (isAway) this.#wasInUse = document.activeElement === this.input;
    this.form.classList.toggle("away", isAway);
    if (this.#wasInUse) this.input[isAway ? "blur" : "focus"]();
  }

  clear() {
    this.input.value = "";
    this.#edited();
  }

  #edited() {
    this.input.removeAttribute("aria-invalid");
    this.#changed();
  }

  /** The box would run the lines of someone's working together. @param {ClipboardEvent} event */
  #pasteLines(event) {
    const lines =
      event.clipboardData
        ?.getData("text")
        .trim()
        .split(/[,;]?\s*[\r\n]\s*/) ?? [];
    if (lines.length < 2) return;
    event.preventDefault();
    this.insert(lines.reduce((sofar, line) => sofar + (line.startsWith("=") ? " " : "; ") + line));
  }

  /**
   * Leave the text to be mended, with the cursor at the fault.
   * @param {Refusal} refusal @param {string} sent
   */
  refuse({ span, unfinished }, sent) {
    if (this.input.value !== sent) return;
    if (unfinished) {
      this.input.value = sent.replace(/[\s,;.]*$/, ", ");
      return this.#edited();
    }
    this.input.setAttribute("aria-invalid", "true");
    shake(this.form);
    if (!span) return;
    // The server counts characters, and the box counts UTF-16 units.
    const [start, end] = span.map((at) => [...sent].slice(0, at).join("").length);
    this.input.setSelectionRange(start, end);
  }
}
