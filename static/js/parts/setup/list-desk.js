// The conversation with the server about a teacher's list: reading it, counting its ways, and saving it.
/** @import { HandListPreview, Message, PreviewLine, OfferedChoice, Refusal } from "../../net/protocol.js" */
/** @import { SavedList, SavedLists, Setup, WayCount, WayCounts } from "../../net/protocol.js" */
import { typedHand } from "../../core/typed-hand.js";
import { openLookup } from "../../net/lookup.js";
import { PACKS } from "../../net/packs.js";
import { newLink } from "../../ui/connection.js";
import { _ } from "../../ui/text.js";

const MOST_BYTES = 30_000; // what one socket frame holds
const COUNTED_AT_ONCE = 8;

/** @typedef {Pick<OfferedChoice, "cards" | "columns">} Choice */

/** @param {Choice} a @param {Choice} b */
export const isSameChoice = (a, b) => a.cards === b.cards && `${a.columns}` === `${b.columns}`;

/** As a link has it, like `3,3,8,8` or `3,4,5=12`. @param {Pick<PreviewLine, "cards" | "target">} line */
export const linkOf = ({ cards, target }) => `${cards}${target ? `=${target}` : ""}`;

/** One hand of a link. @param {string} linked */
function typed(linked) {
  const [cards, target] = linked.split("=");
  return typedHand(cards.split(",")) + (target ? ` = ${target}` : "");
}

export class ListDesk {
  text = "";
  /** @type {HandListPreview["lines"]} */
  lines = [];
  /** @type {Choice | null} null reads by the rules in force */
  choice = null;
  /** @type {OfferedChoice[]} */
  offered = [];
  /** @type {Map<string, WayCount>} by `linkOf` */
  counts = new Map();
  /** @type {SavedList[]} */
  saved = [];
  problem = "";
  /** About a file, which leaves the list as good as it was. */
  complaint = "";
  /** The text is a link's or a saved list's, as yet unchanged. */
  isLinked = false;
  /** @type {Message[]} the first has been asked */
  #questions = [];
  #canCount = true;
  #hadTargets = false;
  /** @type {number | null} of the hands that are being counted */
  #counted = null;
  /** @type {(() => void) | null} */
  #whenSaved = null;
  #ask;
  #setup;
  #changed;

  /** @param {Setup} setup @param {() => void} changed @param {AbortSignal} signal */
  constructor(setup, changed, signal) {
    this.#setup = setup;
    this.#changed = changed;
    this.#ask = openLookup(newLink(signal), this.#answered.bind(this));
    this.#queue({ type: "lists" });
  }

  get hands() {
    return this.lines.flatMap(({ cards, target }) => (cards ? [{ cards, target }] : []));
  }

  /** As links carry it, like `3,3,8,8_1,2,3,4`. */
  get linked() {
    return this.hands.map(linkOf).join("_");
  }

  get isReading() {
    return this.#questions.some(({ type }) => type === "hand_list");
  }

  get uncounted() {
    return this.#canCount ? this.hands.filter((hand) => !this.counts.has(linkOf(hand))) : [];
  }

  /** @param {string} text @param {Choice | null} choice */
  read(text, choice) {
    if (text !== this.text)
      this.offered = this.offered.filter((each) => choice && isSameChoice(each, choice));
    this.text = text;
    this.choice = choice;
    this.isLinked = false;
    this.problem = this.complaint = "";
    this.#canCount = true;
    if (this.isTooLong) {
      this.problem = _("That is too much text. Paste up to 200 hands, one a line.");
      return this.#changed();
    }
    const { rules, dealing } = this.#setup;
    const { cards, columns } = choice ?? { cards: dealing.count, columns: null };
    this.#questions = this.#questions.filter(({ type }, at) => at === 0 || type !== "hand_list");
    const hasTargets = this.#hadTargets || Boolean(dealing.pack && PACKS[dealing.pack].changes_target);
    this.#queue({ type: "hand_list", text, rules, cards, columns, own_targets: hasTargets });
    this.#changed();
  }

  /** A link's hands mean exactly what they say, whatever their numbers look like. @param {string} linked */
  readLinked(linked) {
    const [size, other] = new Set(linked.split("_").map((hand) => hand.split(",").length));
    const exact = other ? { cards: null, columns: null } : { cards: size, columns: [...Array(size).keys()] };
    this.offered = [];
    this.#hadTargets = linked.includes("=");
    this.read(linked.split("_").map(typed).join("\n"), linked ? exact : null);
    this.isLinked = true;
  }

  get isTooLong() {
    return new Blob([JSON.stringify(this.text)]).size > MOST_BYTES;
  }

  /** @param {string} problem */
  complain(problem) {
    [this.problem, this.complaint] = [this.isTooLong ? this.problem : "", problem];
    this.#changed();
  }

  /** @param {string} name empty for today's date @param {boolean} replaces @param {() => void} done */
  save(name, replaces, done) {
    this.#whenSaved = done;
    this.#queue({ type: "lists", save: { name, hands: this.linked }, replaces });
  }

  /** @param {string} name */
  delete(name) {
    this.#queue({ type: "lists", delete: name });
  }

  /** @param {Message} question */
  #queue(question) {
    if (this.#questions.push(question) === 1) this.#ask(question);
  }

  /** @param {HandListPreview | WayCounts | SavedLists | Refusal} reply */
  #answered(reply) {
    const question = this.#questions.shift();
    const [next] = this.#questions;
    if (next) this.#ask(next);
    if (reply.type === "hand_list") this.#take(reply);
    else if (reply.type === "way_counts")
      for (const each of reply.counts) this.counts.set(linkOf({ ...each, target: this.#counted }), each);
    else if (reply.type === "lists") this.saved = reply.lists;
    else if (question?.type === "count_ways") this.#canCount = false;
    else this.problem = reply.message;
    if (reply.type === "lists" && question && "save" in question) return this.#whenSaved?.();
    if (!this.#questions.length) this.#countSome();
    this.#changed();
  }

  #countSome() {
    const { uncounted } = this;
    if (!uncounted.length) return;
    const { rules } = this.#setup;
    this.#counted = uncounted[0].target;
    const alike = uncounted.filter(({ target }) => target === this.#counted).slice(0, COUNTED_AT_ONCE);
    const hands = alike.map(({ cards }) => cards);
    this.#queue({ type: "count_ways", hands, rules: { ...rules, target: this.#counted ?? rules.target } });
  }

  /** @param {HandListPreview} preview */
  #take({ lines, choices, read_as: readAs }) {
    if (this.isReading) return; // the text has changed since
    this.lines = lines;
    const fresh = this.choice && !this.isLinked ? [readAs, ...choices] : choices;
    const kept = this.choice ? this.offered : [];
    this.offered = [...kept, ...fresh.filter((each) => !kept.some((other) => isSameChoice(each, other)))];
  }
}
