// Each lesson's picture, idea and worked example.
/** @import { LessonName } from "../../net/protocol.js" */
import { _ } from "../../ui/text.js";

/**
 * @typedef {object} Content
 * @property {number[]} emblem two cards
 * @property {string} sign between them
 * @property {string} way the example
 * @property {string} idea said first
 * @property {string} plan said while the example is played
 */

/** In the order of the path. @returns {Record<LessonName, Content>} */
export const lessons = () => ({
  "first-steps": {
    emblem: [20, 4],
    sign: "+",
    way: "10+10+4",
    idea: _("Use every card once, and make 24."),
    plan: _("Two cards make a new one. Go on until one is left."),
  },
  "3x8": {
    emblem: [3, 8],
    sign: "×",
    way: "3*(5+7-4)",
    idea: _("3 × 8 is 24. Is there a 3 or an 8?"),
    plan: _("Keep the 3, and make 8 from the rest."),
  },
  "4x6": {
    emblem: [4, 6],
    sign: "×",
    way: "4*(9-5+2)",
    idea: _("4 × 6 is 24. Is there a 4 or a 6?"),
    plan: _("Keep the 4, and make 6 from the rest."),
  },
  "2x12": {
    emblem: [2, 12],
    sign: "×",
    way: "2*(9+8-5)",
    idea: _("2 × 12 is 24. Is there a 2 or a 12?"),
    plan: _("Keep the 2, and make 12 from the rest."),
  },
  "ones-and-zeros": {
    emblem: [1, 0],
    sign: "×",
    way: "4*6*(8-7)",
    idea: _("Times 1 changes nothing, and nor does plus 0."),
    plan: _("4 and 6 make 24 already. Turn the others into a 1."),
  },
  "add-up": {
    emblem: [15, 9],
    sign: "+",
    way: "(4+1)*3+9",
    idea: _("Pick a card. How much more do you need for 24?"),
    plan: _("Keep the 9, and make 15 from the rest."),
  },
  overshoot: {
    emblem: [30, 6],
    sign: "−",
    way: "(7+3)*3-6",
    idea: _("Go past 24, and take a card away."),
    plan: _("Keep the 6, and make 30 from the rest."),
  },
  divide: {
    emblem: [48, 2],
    sign: "÷",
    way: "(5*8+8)/2",
    idea: _("Make a big number, and divide it by a card."),
    plan: _("Keep the 2, and make 48 from the rest."),
  },
  fractions: {
    emblem: [1, 4],
    sign: "÷",
    way: "6/(1-3/4)",
    idea: _("Pick a card. A fraction can take it to 24, by × or by ÷."),
    plan: _("6 ÷ 1/4 is 24. Keep the 6, and make a quarter."),
  },
});

/** @param {string | null} name @returns {LessonName | null} */
export const asLesson = (name) =>
  name && Object.hasOwn(lessons(), name) ? /** @type {LessonName} */ (name) : null;
