// One small chip above the cards, for as long as today's daily is waiting.
import { dailyWords } from "../../parts/daily.js";
import { askFacts } from "../../parts/facts.js";
import { html, icon } from "../../ui/dom.js";

/**
 * @param {AbortSignal} signal @param {(chip: unknown) => void} show
 * @returns {() => void} to look again, as when she has another pack
 */
export function watchDaily(signal, show) {
  const look = () =>
    askFacts(signal, ({ daily, solved }) => {
      const { waiting, open } = dailyWords();
      const words = daily === "open" ? open : waiting;
      const chip = html`<a class="daily-chip" href="/daily">${icon("calendar")}<span>${words}</span></a>`;
      show(solved && daily !== "done" ? chip : undefined);
    });
  // It may have been played in another tab, or the day may have turned.
  document.addEventListener("visibilitychange", () => document.hidden || look(), { signal });
  look();
  return look;
}
