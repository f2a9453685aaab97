// A month of dailies, each day a small card with its score.
/** @import { Dailies, DayResult } from "../../net/protocol.js" */
/** @import { dailyWords } from "../../parts/daily.js" */
import { html, icon, nothing } from "../../ui/dom.js";
import { _, duration } from "../../ui/text.js";

const WEEK = 7;
const MONTHS_BACK = 12; // or to the first that was played
const A_MONDAY = "2024-01-01";

/** @param {string} day as 2030-09-12 @param {Intl.DateTimeFormatOptions} style */
export const written = (day, style) =>
  new Date(`${day}T12:00Z`).toLocaleDateString(document.documentElement.lang, { ...style, timeZone: "UTC" });

/** @param {string} day @param {number} months @param {number} date of that month; it may overflow */
function shifted(day, months, date) {
  const [year, month] = day.split("-").map(Number);
  return new Date(Date.UTC(year, month - 1 + months, date)).toISOString().slice(0, 10);
}

/** One stop for Tab, and arrows between the days. @param {KeyboardEvent} event */
function moveFocus(event) {
  const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -WEEK, ArrowDown: WEEK }[event.key];
  if (!step) return;
  event.preventDefault();
  const days = [.../** @type {HTMLElement} */ (event.currentTarget).querySelectorAll("button")];
  days[days.findIndex((day) => day === event.target) + step]?.focus();
}

export class Calendar {
  #monthsAgo = 0;
  #draw;
  #openDay;

  /** @param {() => void} draw @param {(day: string) => void} openDay */
  constructor(draw, openDay) {
    this.#draw = draw;
    this.#openDay = openDay;
  }

  /**
   * @param {Dailies} dailies @param {ReturnType<typeof dailyWords>} words @param {boolean} isTimed
   */
  picture({ today, days, best_ms: best, usual_ms: usual }, { total, timed }, isTimed) {
    const first = shifted(today, -this.#monthsAgo, 1);
    const length = Number(shifted(first, 1, 0).slice(-2));
    const dates = Array.from({ length }, (_unused, at) => shifted(first, 0, at + 1));
    const blanks = (new Date(first).getUTCDay() + WEEK - 1) % WEEK;
    const results = new Map(days.map((result) => [result.day, result]));
    const latest = dates.filter((day) => day < today).at(-1);
    const hasEarlier = this.#monthsAgo < MONTHS_BACK || days[0]?.day < first;
    /** @param {string} day */
    const cell = (day) => {
      const result = results.get(day);
      const kind = !result ? "" : result.score === total ? "played full" : "played";
      const label = [written(day, { dateStyle: "long" }), result && scoreOf(result, total)].filter(Boolean);
      const face = html`<small>${Number(day.slice(-2))}</small>${result ? html`<b>${result.score}</b>` : ""}`;
      if (day > today) return html`<span class="day to-come" aria-hidden="true">${face}</span>`;
      if (day === today)
        return html`<span
          class="day today ${kind}"
          role="img"
          aria-current="date"
          aria-label=${label.join(": ")}
          >${face}</span
        >`;
      return html`<button
        type="button"
        class="day ${kind}"
        data-day=${day}
        tabindex=${day === latest ? 0 : -1}
        aria-label=${label.join(": ")}
        @click=${() => this.#openDay(day)}
      >
        ${face}
      </button>`;
    };
    const weekdays = Array.from({ length: WEEK }, (_unused, at) => shifted(A_MONDAY, 0, at + 1));
    return html`<section class="panel stack calendar" aria-label=${_("Calendar")}>
      <div class="month">
        ${this.#turn(1, _("Earlier month"), hasEarlier)}
        <h3 aria-live="polite">${written(first, { month: "long", year: "numeric" })}</h3>
        ${this.#turn(-1, _("Later month"), this.#monthsAgo > 0)}
      </div>
      <div class="days" @keydown=${moveFocus}>
        ${weekdays.map((day) => html`<i aria-hidden="true">${written(day, { weekday: "narrow" })}</i>`)}
        ${Array.from({ length: blanks }, () => html`<span></span>`)}${dates.map(cell)}
      </div>
      <p class="soft">${_("Choose a past day to see it, or to play it for fun.")}</p>
      ${isTimed && best !== null && usual !== null ? times(best, usual, timed) : nothing}
    </section>`;
  }

  /**
   * It keeps the focus when there is no further to go.
   * @param {number} by @param {string} label @param {boolean} can
   */
  #turn(by, label, can) {
    const turn = () => {
      if (can) this.#monthsAgo += by;
      this.#draw();
    };
    return html`<button type="button" aria-label=${label} aria-disabled=${!can} @click=${turn}>
      ${icon("next")}
    </button>`;
  }
}

/** @param {DayResult} result @param {number} total */
const scoreOf = ({ score }, total) => _("{n} of {total} solved", { n: score, total });

/** @param {number} best @param {number} usual @param {string} which days count */
const times = (best, usual, which) =>
  html`<dl class="run-figures">
      <div>
        <dt>${_("Best time")}</dt>
        <dd><b>${duration(best)}</b></dd>
      </div>
      <div>
        <dt>${_("Usual time")}</dt>
        <dd><b>${duration(usual)}</b></dd>
      </div>
    </dl>
    <p class="soft">${which}</p>`;
