// What is different about the first hand of a player's life, and of each day.
/** @import { Facts, PracticeState } from "../../net/protocol.js" */
import { askFacts } from "../../parts/facts.js";
import { homeworkAddress } from "../../parts/homework.js";
import { html, icon } from "../../ui/dom.js";
import { recall, remember } from "../../ui/preferences.js";
import { _, ngettext } from "../../ui/text.js";

/** The hand that came in the page. It is given out once. @returns {PracticeState | null} */
export function takeFirstState() {
  const { firstState } = document.body.dataset;
  delete document.body.dataset.firstState;
  return firstState ? JSON.parse(firstState) : null;
}

const today = () => new Date().toDateString();

export const isNewDay = () => (recall("last-day") ?? today()) !== today();

export const noteToday = () => recall("last-day") === today() || remember("last-day", today());

/**
 * One quiet line, if anything is waiting.
 * @param {AbortSignal} signal @param {boolean} isReturning on another day
 * @param {(line: unknown, lasts?: boolean) => void} show
 */
export function sayWhatIsWaiting(signal, isReturning, show) {
  /** @param {string} href @param {string} name @param {string} words */
  const line = (href, name, words) => html`<a class="waiting" href=${href}>${icon(name)}${words}</a>`;
  askFacts(signal, (/** @type {Facts} */ { daily, missed, homework }) => {
    const [work, more] = homework.filter((each) => !each.is_finished);
    if (work)
      show(
        line(
          more ? "/work" : homeworkAddress(work),
          "pencil",
          _("From your teacher: {title}", { title: work.title }),
        ),
        true,
      );
    else if (!isReturning) return;
    else if (daily !== "done") show(line("/daily", "calendar", _("Today's five are waiting")));
    else if (missed)
      show(
        line("/?review=1", "restart", ngettext("{n} hand to try again", "{n} hands to try again", missed)),
      );
  });
}
