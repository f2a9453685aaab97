// The solver's pad of cards. It writes into the box, so that typing and tapping agree.
import { FACES } from "../../ui/card-face.js";
import { saidCard, shownCard } from "../../ui/card-words.js";
import { html, icon, inputById } from "../../ui/dom.js";
import { _ } from "../../ui/text.js";

const KEYS = {
  ranks: Array.from({ length: 13 }, (_unused, at) => FACES[at + 1] ?? `${at + 1}`),
  fractions: "1/2 1/3 2/3 1/4 3/4 1/5 2/5 3/5 1/6 1/8 3/2 4/3 5/2".split(" "),
  decimals: "0.1 0.2 0.25 0.3 0.4 0.5 0.6 0.75 0.8 1.2 1.5 2.4 2.5".split(" "),
};

/** @param {string} card @param {RegExp} mark @param {(card: string) => string} marked */
const toggled = (card, mark, marked) =>
  mark.test(card) ? card.replace(mark, "") : marked(`${KEYS.ranks.indexOf(card.toUpperCase()) + 1 || card}`);

export class Pad {
  /** @type {keyof typeof KEYS} for the next card only */
  #keys = "ranks";
  #changed;
  #draw;

  /** @param {(count: number) => void} changed is told how many cards there are @param {() => void} draw */
  constructor(changed, draw) {
    this.#changed = changed;
    this.#draw = draw;
  }

  /** @param {(held: string[]) => string[]} edit */
  #press(edit) {
    const box = inputById("solve-cards");
    const [text, n] = box.value.split(/\bn ?= ?/i);
    const cards = edit(text.split(/[\s,]+/).filter(Boolean));
    box.value = cards.join(" ") + (n && /n/i.test(`${cards}`) ? ` n=${n}` : "");
    this.#keys = "ranks";
    this.#changed(cards.length);
  }

  /** @param {number} size how many cards make a hand */
  view(size) {
    /** A card after a whole hand begins the next. @param {string} card */
    const key = (card) => {
      const pick = () => this.#press((held) => [...(held.length < size ? held : []), card]);
      const isRank = this.#keys === "ranks";
      return html`<button
        type="button"
        translate="no"
        aria-label=${isRank ? card : saidCard(card)}
        @click=${pick}
      >
        ${isRank ? card : shownCard(card)}
      </button>`;
    };
    /**
     * Changes the last card, or changes it back.
     * @param {string} label @param {string} face @param {RegExp} mark
     * @param {(card: string) => string} marked
     */
    const sign = (label, face, mark, marked) => {
      const change = () =>
        this.#press((held) => [
          ...held.slice(0, -1),
          ...held.slice(-1).map((card) => toggled(card, mark, marked)),
        ]);
      return html`<button type="button" class="kind" aria-label=${label} @click=${change}>${face}</button>`;
    };
    /** @param {string} label @param {keyof typeof KEYS} keys @param {string} example */
    const kind = (label, keys, example) => {
      const isShown = this.#keys === keys;
      const show = () => {
        this.#keys = isShown ? "ranks" : keys;
        this.#draw();
      };
      return html`<button
        type="button"
        class="kind"
        aria-label=${label}
        aria-pressed=${isShown}
        @click=${show}
      >
        <span>${shownCard(example)}…</span>
      </button>`;
    };
    return html`<div class="ranks" role="group" aria-label=${_("Pick cards")}>
      ${KEYS[this.#keys].map(key)}
      <button
        type="button"
        aria-label=${_("Take back a card")}
        @click=${() => this.#press((held) => held.slice(0, -1))}
      >
        ${icon("erase")}
      </button>
      <button type="button" aria-label=${_("Clear")} @click=${() => this.#press(() => [])}>
        ${icon("close")}
      </button>
      ${sign(_("Change the last card’s sign"), "+/−", /^[-−]/, (card) => `-${card}`)}
      ${sign(_("Square the last card"), "x²", /²$/, (card) => `${card}²`)}
      ${sign(_("Take the last card’s square root"), "√x", /^√/, (card) => `√${card}`)}
      ${kind(_("Fractions"), "fractions", "1/2")}${kind(_("Decimals"), "decimals", "0.5")}
    </div>`;
  }
}
