// For a pack with a lesson of its own, which the tricks say nothing about.
/** @import { LessonName, ProgressView } from "../../net/protocol.js" */
import { lessons } from "../../parts/lesson/content.js";
import { html, icon } from "../../ui/dom.js";
import { _ } from "../../ui/text.js";
import { lessonAddress, trickName } from "../../ui/tricks.js";
import { fold } from "./fold.js";
import { bar } from "./rank.js";

/** @param {ProgressView} progress */
export function ownLesson({ stars }) {
  const [[name, stages]] = /** @type {[LessonName, number[]][]} */ (Object.entries(stars));
  const [n, total] = [stages.reduce((sum, earned) => sum + earned), 3 * stages.length];
  return fold(
    _("Your lesson"),
    _("Stars: {n} of {total}", { n, total }),
    html`<p>${lessons()[name].idea}</p>
      ${bar(n / total)}
      <a class="button" href=${lessonAddress(name)}>${icon("play")}${trickName(name)}</a>`,
  );
}
