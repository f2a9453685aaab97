/** @import { LessonName } from "../../net/protocol.js" */
import { _ } from "../../ui/text.js";

/** @param {LessonName} lesson */
export function stageNames(lesson) {
  const [two, three, four] = [2, 3, 4].map((n) => _("{n} cards", { n }));
  const growing = [two, three, four];
  /** @type {Partial<Record<LessonName, string[]>>} */
  const own = {
    "first-steps": growing,
    "3x8": [_("With the aim"), _("On your own"), _("Harder hands")],
    "pairs-to-10": [two, three, _("Take away")],
    "add-and-take": [two, three, _("Past 10")],
    "make-a-factor": [two, _("Add first"), _("Take away first")],
    "divide-by-half": growing,
    "times-half": growing,
    "two-negatives": growing,
    squares: growing,
    "two-n": growing,
    "get-close": [_("Just under"), _("Just over"), four],
  };
  return own[lesson] ?? [_("With the aim"), _("On your own"), _("Mixed")];
}
