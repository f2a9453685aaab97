// What the tricks and their lessons are called.
/** @import { AnyTrick, LessonName } from "../net/protocol.js" */
import { html } from "./dom.js";
import { _ } from "./text.js";

/** @param {AnyTrick | LessonName} trick */
export function trickName(trick) {
  return {
    "first-steps": _("First steps"),
    "3x8": "3 × 8",
    "4x6": "4 × 6",
    "2x12": "2 × 12",
    "ones-and-zeros": _("Ones and zeros"),
    "add-up": _("Add up"),
    overshoot: _("Overshoot"),
    divide: _("Divide"),
    fractions: _("Hidden fraction"),
    factors: _("Multiply"),
    "pairs-to-10": _("Pairs to 10"),
    "add-and-take": _("Add and take away"),
    "make-a-factor": _("Make a factor"),
    "divide-by-half": _("Divide by ½"),
    "times-half": _("Times 0.5"),
    "two-negatives": _("Two negatives"),
    squares: _("Squares"),
    "two-n": _("What 2n means"),
    "get-close": _("Get close first"),
  }[trick];
}

/** @param {AnyTrick | LessonName} trick */
export const lessonAddress = (trick) => `/learn?lesson=${trick === "factors" ? "3x8" : trick}`;

/**
 * A trick's name, which leads to its lesson.
 * @param {AnyTrick | null | undefined} trick @param {boolean} [keepsThisPage] opens it in another tab
 */
export function trickLink(trick, keepsThisPage = false) {
  if (!trick) return "";
  const [href, name] = [lessonAddress(trick), trickName(trick)];
  const label = _("Lesson: {name}", { name });
  return keepsThisPage
    ? html`<a class="trick" href=${href} aria-label=${label} title=${label} target="_blank">${name}</a>`
    : html`<a class="trick" href=${href} aria-label=${label} title=${label}>${name}</a>`;
}
