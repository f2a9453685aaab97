// The one thing to do next.
/** @import { LessonName, ProgressView } from "../../net/protocol.js" */
import { dailyWords, isJunior } from "../../parts/daily.js";
import { homeworkAddress } from "../../parts/homework.js";
import { html, icon } from "../../ui/dom.js";
import { _, ngettext } from "../../ui/text.js";
import { lessonAddress, trickName } from "../../ui/tricks.js";
import { missingHand, pagesOf } from "./album.js";

const NEARLY_FULL = 3; // hands left on a page

/** @param {ProgressView} progress @returns {[href: string, icon: string, words: string]} */
function choose(progress) {
  const { work, daily_left: left, ratings, setup, stars, weakest } = progress;
  if (work) return [homeworkAddress(work), "pencil", _("From your teacher: {title}", { title: work.title })];
  const { name } = dailyWords(isJunior(setup.dealing.pack));
  const daily = ngettext("{name}: {n} hand left", "{name}: {n} hands left", left, { name });
  if (left) return ["/daily", "calendar", daily];
  if (!ratings.length) return ["/", "play", _("Play a hand")];
  if (!setup.dealing.pack && ratings.every(({ pack }) => pack))
    return [`/?pack=${ratings[0].pack}`, "play", _("Play a hand")]; // she has played only by a pack's link
  if (setup.dealing.pack) {
    const [[lesson, stages]] = /** @type {[LessonName, number[]][]} */ (Object.entries(stars));
    if (stages.every(Boolean)) return ["/", "play", _("Play a hand")];
    return [lessonAddress(lesson), "play", _("Lesson: {name}", { name: trickName(lesson) })];
  }
  const page = pagesOf(progress).find(({ missing }) => missing.length && missing.length <= NEARLY_FULL);
  if (!page) return [`/?trick=${weakest}`, "play", _("Practise: {name}", { name: trickName(weakest) })];
  const toGo = ngettext("{n} hand to a card back", "{n} hands to a card back", page.missing.length);
  return [missingHand(page), "cards", toGo];
}

/** @param {ProgressView} progress */
export function nextThing(progress) {
  const [href, name, words] = choose(progress);
  return html`<a class="button primary large next-thing" href=${href}>${icon(name)}<bdi>${words}</bdi></a>`;
}
