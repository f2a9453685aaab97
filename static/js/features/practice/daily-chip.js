// One small chip above the cards, for as long as today's daily is waiting.
/** @import { State } from "../../net/protocol.js" */
import { isNewDeal } from "../../core/changes.js";
import { isSameSetup } from "../../core/setup.js";
import { dailyWords } from "../../parts/daily.js";
import { askFacts } from "../../parts/facts.js";
import { html, icon } from "../../ui/dom.js";

/**
 * @param {AbortSignal} signal @param {(chip: unknown) => void} show
 * @param {unknown} blank holds the chip's place until the next deal, so that the cards do not move
 * @returns {(state: State, before: State) => void} to pass each state to
 */
export function watchDaily(signal, show, blank) {
  let shown = blank;
  const look = () =>
    askFacts(signal, ({ daily, solved }) => {
      const { waiting, open } = dailyWords();
      const words = daily === "open" ? open : waiting;
      const chip = html`<a class="daily-chip" href="/daily">${icon("calendar")}<span>${words}</span></a>`;
      show((shown = solved && daily !== "done" ? chip : shown && blank));
    });
  // It may have been played in another tab, or the day may have turned.
  document.addEventListener("visibilitychange", () => document.hidden || look(), { signal });
  look();
  return (state, before) => {
    if (shown === blank && isNewDeal(state, before)) show((shown = undefined));
    if (!isSameSetup(state.setup, before.setup)) look();
  };
}
