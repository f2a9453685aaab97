// What surrounds one player's cards in a duel.
/** @import { VersusState as State } from "../../net/protocol.js" */
/** @import { Scene } from "../../table/scene.js" */
/** @import { Table } from "../../table/table.js" */
/** @import { Mood } from "./rival-mood.js" */
import { Playback } from "../../core/playback.js";
import { playsOf } from "../../core/position.js";
import { goal } from "../../table/hud.js";
import { html, nothing } from "../../ui/dom.js";
import { sound } from "../../ui/sound.js";
import { _, pretty } from "../../ui/text.js";
import { rivalFace } from "./rival-face.js";
import { lineOf } from "./rival-lines.js";
import { hasStumbled, moodOf, rivalIn } from "./rival-mood.js";
import { scoreboard } from "./scoreboard.js";

const QUICKLY = 0.35;
const LAST_WAY_MS = 2400;
const PASSING_MS = { greets: 3500, stumbles: 2000 };

export class DuelTable {
  /** The last hand's way is still on the table, though the duel is over. */
  isLingering = false;
  /** @type {Playback | undefined} */
  #way;
  #startsAt = 0;
  #timer = 0;
  /** @type {Mood | undefined} */
  #passingMood;
  #moodTimer = 0;
  #table;
  #ended;

  /** @param {Table} table @param {() => void} ended as it happens @param {AbortSignal} signal */
  constructor(table, ended, signal) {
    this.#table = table;
    this.#ended = ended;
    signal.addEventListener("abort", () => this.#stop());
  }

  #stop() {
    clearTimeout(this.#timer);
    clearTimeout(this.#moodTimer);
    this.#passingMood = undefined;
    this.#way?.stop();
  }

  /** @param {State} state @param {State | null} before */
  arrived(state, before) {
    const { versus, deal } = state;
    if (hasStumbled(state, before)) this.#feel("stumbles");
    if (versus.phase === before?.versus.phase && deal?.name === before.deal?.name && deal) return;
    this.#stop();
    const hand = versus.hands.at(-1);
    const isOthers = deal && hand && hand.winner !== versus.seat;
    const draw = () => this.#table.draw();
    this.#way = isOthers ? new Playback(playsOf(hand.way, deal.cards), { pace: QUICKLY }, draw) : undefined;
    this.isLingering = versus.phase === "over" && before?.versus.phase === "round";
    if (this.isLingering) this.#timer = setTimeout(() => this.#end(), LAST_WAY_MS);
    this.#startsAt = performance.now() + (versus.starts_in_ms ?? 0);
    this.#countDown();
    if (versus.opponent && versus.phase === "round" && (!before || before.status === "over"))
      this.#feel("greets");
  }

  /** @param {keyof typeof PASSING_MS} mood */
  #feel(mood) {
    clearTimeout(this.#moodTimer);
    this.#passingMood = mood;
    this.#moodTimer = setTimeout(() => {
      this.#passingMood = undefined;
      this.#table.draw();
    }, PASSING_MS[mood]);
  }

  /** @param {State} state */
  #rival(state) {
    const [number, rival] = [state.versus.opponent, rivalIn(state)];
    if (!number || !rival) return nothing;
    const mood = moodOf(state, this.#passingMood);
    const line = lineOf(number, rival.face, mood);
    return html`<div class="rival-seat">
      ${line ? html`<p class="speech">${line}</p>` : nothing}${rivalFace(number, rival.face, mood)}
    </div>`;
  }

  #end() {
    this.isLingering = false;
    this.#ended();
    this.#table.draw();
  }

  #countDown() {
    const left = this.#startsAt - performance.now();
    if (left <= 0) return;
    if (left < 3100) sound("countdown");
    this.#table.draw();
    this.#timer = setTimeout(() => this.#countDown(), (left % 1000 || 1000) + 2);
  }

  /** @param {State} state @returns {Scene} */
  scene(state) {
    const { versus, deal } = state;
    const table = this.#table;
    const hasPassed = versus.players.some(({ seat, has_passed: passed }) => seat === versus.seat && passed);
    const disabled = !table.game.isPlayable || hasPassed;
    const count = Math.max(1, Math.ceil((this.#startsAt - performance.now()) / 1000));
    const isBetween = versus.phase !== "round" && Boolean(deal);
    return {
      start: goal(state),
      end: html`<b class="chip" aria-hidden="true">${versus.mine} – ${versus.theirs}</b>`,
      frozen: hasPassed,
      bar: html`${this.#rival(state)}${scoreboard(versus)}`,
      cover: versus.starts_in_ms === null ? undefined : html`<b class="countdown" role="status">${count}</b>`,
      example: deal && this.#way ? { deal, playback: this.#way, wasLost: true } : undefined,
      note: isBetween ? whoTookIt(state) : whyWaiting(state, hasPassed),
      outcome: isBetween ? [] : undefined,
      actions: [table.sending("skip", { icon: "flag", label: _("Skip"), keys: ["p"], once: true, disabled })],
    };
  }
}

/** @param {State} state @param {boolean} hasPassed */
function whyWaiting({ versus, status }, hasPassed) {
  if (versus.phase === "round" && versus.starts_in_ms !== null) return _("You can look, but not move yet.");
  return hasPassed && status === "playing" ? _("You have skipped this hand.") : undefined;
}

/** @param {State} state */
function whoTookIt({ versus }) {
  const hand = versus.hands.at(-1);
  const winner = versus.players.find(({ seat }) => seat === hand?.winner);
  const words = winner ? _("{name} takes it:", { name: winner.name }) : _("Nobody saw it:");
  return html`<span>
    ${winner?.seat === versus.seat ? html`<b class="cheer">${_("Yours!")}</b>` : words}
    <b class="told" translate="no">${pretty(hand?.way ?? "")}</b>
  </span>`;
}
