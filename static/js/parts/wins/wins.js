// Shows what play has earned. Nothing here takes input or lies over a hand in play, and a moment that comes
// in a race waits for its result. It counts as seen only after it has been in sight for long enough.
/** @import { Link } from "../../net/link.js" */
/** @import { Earned } from "../../net/protocol.js" */
/** @import { Table } from "../../table/table.js" */
/** @import { Moment } from "./words.js" */
import { isInfant } from "../../table/age.js";
import { animate } from "../../ui/animate.js";
import { isDialogOpen } from "../../ui/dialog.js";
import { announce, byId, nothing, render } from "../../ui/dom.js";
import { sound } from "../../ui/sound.js";
import { noteTold, toldUpTo } from "./told.js";
import { drawnMoment, momentsOf, winLine } from "./words.js";

const AT_OWN_PACE = ["practice", "lesson", "set", "assignment"];
const SEEN_MS = 3500;
const BEAT_MS = 250;

/** @param {string} className */
const box = (className) => Object.assign(document.createElement("div"), { className });

export class Wins {
  /** @type {Earned | null} */
  #earned = null;
  /** @type {Moment[]} the first is showing, or waits for a place */
  #waiting = [];
  /** @type {Set<string>} */
  #seen = new Set();
  /** @type {Moment | undefined} it stays over its won hand until that is left */
  #showing;
  #shownMs = 0;
  /** @type {unknown} the state that was last asked about */
  #asked;
  /** How the table stood when the last answer came. */
  #answered = "";
  #line = box("earned");
  #slot = box("moment-slot");
  #table;
  #link;
  #signal;

  /** @param {Table} table @param {Link} link @param {AbortSignal} signal */
  constructor(table, link, signal) {
    this.#table = table;
    this.#link = link;
    this.#signal = signal;
    if (signal.aborted) return;
    noteTold(toldUpTo()); // or a reload in mid-race would begin after what it has earned
    document.body.dataset.latestHand ??= "0"; // so that the next table fetches this at once
    link.overhear = (reply) => reply.type === "earned" && this.#hear(reply);
    this.#line.setAttribute("role", "status");
    table.elements.board.append(this.#line);
    const beat = setInterval(() => this.#count(), BEAT_MS);
    signal.addEventListener("abort", () => {
      clearInterval(beat);
      this.#slot.remove();
    });
  }

  /** Call after the table is drawn. */
  follow() {
    if (this.#signal.aborted) return;
    const { state } = this.#table.game;
    if (!this.#place) this.#answered = ""; // the next race may end just as the last did
    // Each new state asks again until an answer comes, since a lost connection may have swallowed it.
    if (this.#place && this.#standing !== this.#answered && state !== this.#asked) {
      this.#asked = state;
      this.#link.send({ type: "earned", since: toldUpTo() });
    }
    this.#draw();
  }

  /** It changes whenever something may have been earned. */
  get #standing() {
    const { game, scene } = this.#table;
    const { solved, status, deal } = game.state ?? {};
    return scene.page ? `${solved} ${status} ${deal?.name}` : `${solved}`;
  }

  /** Where a moment may stand now. A wall is everybody's. */
  get #place() {
    const { game, scene, elements } = this.#table;
    if (document.documentElement.classList.contains("wall")) return null;
    if (scene.page) return "header";
    if (!AT_OWN_PACE.includes(game.state?.mode ?? "")) return null;
    return elements.board.classList.contains("won") && !scene.cover ? "board" : "note";
  }

  /** @param {Earned} earned */
  #hear(earned) {
    this.#earned = earned;
    this.#answered = this.#standing;
    const showing = this.#waiting.filter((each) => each === this.#showing);
    const isNew = (/** @type {Moment} */ { key }) => !this.#seen.has(key) && key !== showing[0]?.key;
    this.#waiting = [...showing, ...momentsOf(earned, !isInfant(this.#table.game.state)).filter(isNew)];
    if (!this.#waiting.length) noteTold(earned.latest);
    this.#draw();
  }

  #count() {
    const [moment] = this.#waiting;
    if (!moment || !this.#slot.offsetHeight || document.hidden || isDialogOpen()) return;
    if ((this.#shownMs += BEAT_MS) < SEEN_MS) return;
    this.#seen.add(moment.key);
    this.#waiting.shift();
    if (this.#earned && !this.#waiting.length) noteTold(this.#earned.latest);
    this.#draw();
  }

  #draw() {
    this.#drawLine();
    const [place, slot] = [this.#place, this.#slot];
    const staysOn = place === "board" && slot.dataset.spot === place;
    const moment = this.#waiting[0] ?? (staysOn ? this.#showing : undefined);
    if (!moment) this.#showing = undefined;
    if (!moment || !place) return slot.remove();
    const { root, board } = this.#table.elements;
    const parent = { header: byId("menu").parentElement, board, note: root }[place];
    if (slot.parentElement !== parent) parent?.append(slot);
    slot.dataset.spot = place;
    if (moment === this.#showing) return;
    this.#showing = moment;
    this.#shownMs = 0;
    render(drawnMoment(moment), slot);
    animate(slot.firstElementChild, [{ scale: 0.6, opacity: 0 }, { scale: 1.06, offset: 0.6 }, {}], 450);
    animate(slot.querySelector(".moment > *"), [{ rotate: "y 540deg" }, { rotate: "y 0deg" }], 1100);
    sound("finale");
    announce([moment.lead, moment.title, moment.more].filter(Boolean).join(". "));
  }

  /** Only for the way that won the hand: another way earns nothing more. */
  #drawLine() {
    const { game, playback } = this.#table;
    const { state } = game;
    const isFirstWay = state?.status === "solved" && state.found?.length === 1 && !state.repeat && !playback;
    const win = isFirstWay && this.#earned?.deal === state.deal?.name && this.#earned?.win;
    // Only practice says how long the hand took.
    const isTimed = state?.mode === "practice" && !isInfant(state);
    render(win ? winLine(win, isTimed ? state.clock.elapsed_ms : null) : nothing, this.#line);
  }
}
