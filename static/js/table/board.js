// Draws the cards. A card's button lives as long as its place is taken, so focus stays on it.
/** @import { Point } from "../core/layout.js" */
/** @import { Pile } from "../core/position.js" */
/** @import { DealView, Op, Play, Setup } from "../net/protocol.js" */
/** @import { Elements } from "./markup.js" */
import { plain } from "../core/fraction.js";
import { layOut } from "../core/layout.js";
import { position, resting } from "../core/position.js";
import { keyOf } from "../core/value-keys.js";
import { animate } from "../ui/animate.js";
import { html, render } from "../ui/dom.js";
import { _, pretty } from "../ui/text.js";
import { keysGoByValue } from "./keys.js";
import { look } from "./look.js";
import * as motion from "./motion.js";

/**
 * @typedef {{ left: number | null, op: Op | null, right: number | null }} Marks
 * @typedef {object} Picture
 * @property {DealView | null} deal null lays the cards face down
 * @property {Setup | undefined} setup
 * @property {number} count
 * @property {Play[]} plays
 * @property {Marks} chosen
 * @property {Play | undefined} hinted
 * @property {boolean} won
 * @property {boolean} missed one card is left, and it is not the target
 * @typedef {{ button: HTMLButtonElement, at: Point, text: string }} Card
 */

const DEALT_MS = 500; // by then the cards have landed

export class Board {
  layout = layOut(4, 0, 0);
  /** @type {Map<number, Card>} */
  cards = new Map();
  /** @type {Picture | null} */
  #shown = null;
  #holder;
  #given;
  /** What stands above the cards, in words. */
  #givenText = "";
  #places = document.createElement("div");
  #size;

  /** @param {Elements} elements @param {AbortSignal} signal */
  constructor({ board, cards, given }, signal) {
    this.#given = given;
    this.element = board;
    this.#holder = cards;
    this.#size = { across: board.clientWidth, down: board.clientHeight };
    this.#holder.replaceChildren(this.#places);
    const observer = new ResizeObserver(([{ contentRect }]) => {
      if (!contentRect.width) return;
      this.#size = { across: contentRect.width, down: contentRect.height };
      if (this.#shown) this.draw(this.#shown, false);
    });
    observer.observe(this.element);
    signal.addEventListener("abort", () => observer.disconnect());
  }

  /** @param {Picture} picture @param {boolean} [moving] false when the board has changed size */
  draw(picture, moving = true) {
    const before = this.#shown;
    const { deal, count, plays } = (this.#shown = picture);
    const focused = [...this.cards].find(([, card]) => card.button === document.activeElement)?.[0];
    const isNewDeal = deal?.name !== before?.deal?.name;
    const hadGiven = Boolean(this.#givenText);
    this.#drawGiven(picture);
    if (!moving || count !== before?.count || hadGiven !== Boolean(this.#givenText)) this.#drawPlaces(count);
    this.element.classList.toggle("face-down", !deal);
    this.element.classList.toggle("won", picture.won);
    this.element.classList.toggle("missed", picture.missed);
    this.element.classList.toggle("by-value", keysGoByValue());
    const piles = (deal && position(deal.cards, plays)?.piles) ?? new Map();
    for (const [place, card] of this.cards) {
      if (!isNewDeal && piles.has(place)) continue;
      const away = { x: card.at.x, y: -this.layout.height / 2 };
      motion.flyAway(card.button, card.at, isNewDeal ? away : this.layout.places[resting(place, plays)]);
      this.cards.delete(place);
    }
    for (const [place, pile] of piles) {
      if (deal) this.#drawCard(deal, place, pile, picture, isNewDeal ? null : before, moving);
    }
    if (deal && !before?.deal) setTimeout(() => this.#rehearse(deal), DEALT_MS);
    if (focused !== undefined) this.focus(resting(focused, plays));
  }

  /** @param {number} place */
  focus(place) {
    const [first] = this.cards.values();
    ((this.cards.get(place) ?? first)?.button ?? this.element).focus({ preventScroll: true });
  }

  /** Show a card at a point, with no animation. @param {Card} card @param {Point} at */
  put(card, at) {
    card.at = at;
    card.button.style.translate = this.#corner(at);
  }

  /** @param {Point} at */
  #corner(at) {
    return `${at.x - this.layout.width / 2}px ${at.y - this.layout.height / 2}px`;
  }

  /** @param {number} place @param {Pile} pile of the deal that is shown */
  faceOf(place, pile) {
    return this.#shown?.deal && look.face(this.#shown.deal, place, pile, this.#shown.setup);
  }

  /** @param {Picture} picture */
  #drawGiven({ deal, setup }) {
    const { drawn, said = "" } = (deal && look.given?.(deal, setup)) ?? {};
    render(drawn, this.#given);
    if (said !== this.#givenText) animate(this.#given, [{ scale: 1.7, opacity: 0 }, {}], 550);
    this.#givenText = said;
  }

  /** @param {number} count */
  #drawPlaces(count) {
    const { across, down } = this.#size;
    // A wall has room beside the cards, where it can be read from as far off as they can.
    const beside = this.#givenText && across > 2.6 * down && this.element.closest(".wall") ? across / 4 : 0;
    const above = this.#givenText && !beside ? Math.max(36, Math.min(down / 5, across / 5)) : 0;
    this.layout = layOut(count, across - beside, down, above);
    const clear = this.layout.places[0].y - this.layout.height / 2 - above;
    const edge = this.layout.places[count - 1].x + this.layout.width / 2;
    this.#given.classList.toggle("beside", beside > 0);
    this.#given.style.cssText = beside
      ? `font-size: ${Math.min(beside, down) / 3}px; left: ${edge}px; width: ${beside}px`
      : `font-size: ${above * 0.62}px; translate: 0 ${clear - 8}px`;
    this.element.style.setProperty("--card", `${this.layout.width}px`);
    render(
      this.layout.places.map(
        (at) => html`<div class="place" .style=${`translate: ${this.#corner(at)}`}></div>`,
      ),
      this.#places,
    );
  }

  /** @param {number} place @param {Picture} picture */
  #spot(place, { won, chosen }) {
    const { centre, places, width } = this.layout;
    if (won) return centre;
    if (chosen.right === null || (place !== chosen.left && place !== chosen.right)) return places[place];
    // A waiting pair fans out, the held card first.
    const { x, y } = places[chosen.right];
    const middle = Math.min(Math.max(x, width * 0.72), 2 * centre.x - width * 0.72);
    return { x: middle + width * (place === chosen.left ? -0.3 : 0.3), y };
  }

  /**
   * @param {DealView} deal @param {number} place @param {Pile} pile @param {Picture} picture
   * @param {Picture | null} before null on a new deal @param {boolean} moving
   */
  #drawCard(deal, place, pile, picture, before, moving) {
    const known = this.cards.get(place);
    const at = this.#spot(place, picture);
    const card = known ?? this.#add(deal, place, at);
    const { button } = card;
    const { left, op, right } = picture.chosen;
    if (card.text !== pile.text) this.#drawFace(button, place, pile);
    if (known && card.text !== pile.text) motion.pop(button);
    card.text = pile.text;
    button.dataset.sign = place === left && op ? pretty(op) : "";
    button.setAttribute("aria-pressed", String(place === left || place === right));
    button.classList.toggle("paired", right !== null && (place === left || place === right));
    button.classList.toggle("under", place === right);
    button.classList.toggle("hinted", place === picture.hinted?.left || place === picture.hinted?.right);
    if (button.classList.contains("held")) return;
    const from = known ? card.at : before && this.layout.places[resting(place, before.plays)];
    if (!from) motion.dealIn(button, { x: this.layout.centre.x, y: -this.layout.height / 3 }, at, place);
    else if (moving && (from.x !== at.x || from.y !== at.y)) motion.slide(button, from, at);
    this.put(card, at);
  }

  /** @param {HTMLElement} button @param {number} place @param {Pile} pile */
  #drawFace(button, place, pile) {
    const face = this.faceOf(place, pile);
    const key = html`<kbd aria-hidden="true"
      ><span>${place + 1}</span><span>${keyOf(pile).toUpperCase()}</span></kbd
    >`;
    render(html`<span class=${pile.op ? "face made" : "face"}>${face}${key}</span>`, button);
    button.dataset.value = plain(pile.value);
    const value = look.said(pile.value);
    button.setAttribute(
      "aria-label",
      pile.op ? _("{value}, from {recipe}", { value, recipe: pretty(pile.text) }) : value,
    );
  }

  /** Play a move out of sight, since the first costs a slow phone an extra frame. @param {DealView} deal */
  #rehearse(deal) {
    const pile = position(deal.cards, [{ left: 0, op: "/", right: 1, swapped: false }])?.piles.get(1);
    if (!pile) return;
    const card = document.createElement("button");
    card.style.visibility = "hidden";
    this.#drawFace(card, 1, pile);
    this.#holder.append(card);
    motion.pop(card);
    motion.flyAway(card, this.layout.centre, this.layout.centre);
  }

  /** @param {DealView} deal @param {number} place @param {Point} at */
  #add(deal, place, at) {
    const button = Object.assign(document.createElement("button"), { type: "button", className: "card" });
    Object.assign(button.dataset, { card: `${deal.name}-${place}`, place });
    // In the order of their places, which is the order that Tab takes.
    const following = [...this.cards.keys()].filter((other) => other > place);
    this.#holder.insertBefore(button, this.cards.get(Math.min(...following))?.button ?? null);
    const card = { button, at, text: "" };
    this.cards.set(place, card);
    return card;
  }
}
