// Shows a lesson's idea on the table's own cards, in about twelve seconds.
/** @import { LessonName, Rules } from "../../net/protocol.js" */
/** @import { Scene } from "../../table/scene.js" */
/** @import { Table } from "../../table/table.js" */
import { Playback } from "../../core/playback.js";
import { playsOf, position } from "../../core/position.js";
import { isForInfants } from "../../core/setup.js";
import { html } from "../../ui/dom.js";
import { _ } from "../../ui/text.js";
import { lessons, lessonSetup } from "./content.js";

const [READING_MS, LOOKING_MS] = [4000, 1500]; // an infant does not read
const SLOWLY = 1.5;

/** The cards of a way, with what it comes to as their target. @param {string} way @param {Rules} rules */
function exampleDeal(way, rules) {
  const written = [...way.matchAll(/\{(.+?)\}|\d+/g)].map(([digits, inBraces]) => inBraces ?? digits);
  const cards = written.map((card) => (/^-?\d+$/.test(card) ? Number(card) : card));
  const target = position(cards, playsOf(way, cards))?.steps.at(-1)?.value.top ?? rules.target;
  return { name: `example${Date.now()}`, cards, suits: "hsdc", rules: { ...rules, target } };
}

export class Demonstration {
  /** @type {Scene["example"]} */
  #example;
  #words = { idea: "", plan: "" };
  #timer = 0;
  #table;
  #handOver;

  /** @param {Table} table @param {AbortSignal} signal @param {() => void} [handOver] called at "Your turn" */
  constructor(table, signal, handOver) {
    this.#handOver = handOver;
    this.#table = table;
    signal.addEventListener("abort", () => this.stop());
  }

  /** @param {LessonName} lesson */
  start(lesson) {
    this.stop();
    const { way, ...words } = lessons()[lesson];
    const setup = lessonSetup(lesson);
    const deal = exampleDeal(way, setup.rules);
    this.#words = words;
    this.#example = { deal };
    this.#timer = setTimeout(
      () => {
        const playback = new Playback(playsOf(way, deal.cards), { pace: SLOWLY }, () => this.#table.draw());
        this.#example = { deal, playback };
        this.#table.draw();
      },
      isForInfants(setup) ? LOOKING_MS : READING_MS,
    );
    this.#table.endPlayback();
    this.#table.remark = null;
    this.#table.draw();
  }

  stop() {
    clearTimeout(this.#timer);
    this.#example?.playback?.stop();
    this.#example = undefined;
  }

  /**
   * What to show in place of the hand, while it lasts.
   * @param {LessonName} lesson @param {string[]} keys that go on @returns {Scene | undefined}
   */
  scene(lesson, keys) {
    const example = this.#example;
    if (!example) return undefined;
    const end = () => {
      this.stop();
      this.#table.draw();
      this.#handOver?.();
    };
    const replay = { name: "replay", icon: "restart", label: _("Again"), run: () => this.start(lesson) };
    const onward = { name: "try", icon: "next", label: _("Your turn"), keys, primary: true, run: end };
    return {
      example,
      watching: true,
      hidesClock: true,
      note: html`<span class="told">${example.playback ? this.#words.plan : this.#words.idea}</span>`,
      outcome: [...(example.playback?.isAtEnd ? [replay] : []), { ...onward, once: true }],
    };
  }
}
