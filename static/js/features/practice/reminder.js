// One quiet line for a player who is back on another day.
import { askFacts } from "../../parts/facts.js";
import { html, icon } from "../../ui/dom.js";
import { _, ngettext } from "../../ui/text.js";

/** @param {string} href @param {string} name @param {string} words */
const line = (href, name, words) => html`<a class="waiting" href=${href}>${icon(name)}${words}</a>`;

/** @param {AbortSignal} signal @param {(line: unknown) => void} show called only if something is waiting */
export function remind(signal, show) {
  askFacts(signal, ({ daily, missed }) => {
    if (daily !== "done") show(line("/daily", "calendar", _("Today's five are waiting")));
    else if (missed)
      show(
        line("/?review=1", "restart", ngettext("{n} hand to try again", "{n} hands to try again", missed)),
      );
  });
}
