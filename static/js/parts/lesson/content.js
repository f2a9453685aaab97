// Each lesson's picture, idea and worked example.
/** @import { LessonName, PackName } from "../../net/protocol.js" */
import { packSetup } from "../../core/setup.js";
import { _ } from "../../ui/text.js";

/**
 * @typedef {object} Content
 * @property {(number | string)[]} emblem two cards
 * @property {string} sign between them
 * @property {string} way the example
 * @property {string} idea said first
 * @property {string} plan said while the example is played
 * @property {PackName} [pack] whose lesson it is, if it is not on the standard path
 * @property {number[]} [counts] of the cards in each stage of a pack's lesson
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
  "pairs-to-10": {
    pack: "make-10",
    counts: [2, 3, 3],
    emblem: [6, 4],
    sign: "+",
    way: "6+4",
    idea: _("Some pairs make 10."),
    plan: _("6 and 4 make 10."),
  },
  "add-and-take": {
    pack: "to-20",
    counts: [2, 3, 3],
    emblem: [8, 2],
    sign: "−",
    way: "8+5-2",
    idea: _("Too small? Add. Too big? Take away."),
    plan: _("8 and 5 make 13. Take away 2 to make 11."),
  },
  "make-a-factor": {
    pack: "tables",
    counts: [2, 3, 3],
    emblem: [5, 4],
    sign: "×",
    way: "(2+3)*4",
    idea: _("Which card has the target in its times table?"),
    plan: _("5 × 4 is 20. Keep the 4, and make 5."),
  },
  "divide-by-half": {
    pack: "fractions",
    counts: [2, 3, 4],
    emblem: [12, "1/2"],
    sign: "÷",
    way: "12/{1/2}",
    idea: _("÷ ½ is × 2, and ÷ ¼ is × 4."),
    plan: _("Each whole has 2 halves, so 12 has 24."),
  },
  "times-half": {
    pack: "decimals",
    counts: [2, 3, 4],
    emblem: [48, "0.5"],
    sign: "×",
    way: "48*{0.5}",
    idea: _("0.5 is a half, so × 0.5 halves a number."),
    plan: _("Half of 48 is 24."),
  },
  "two-negatives": {
    pack: "negatives",
    counts: [2, 3, 4],
    emblem: [-3, -8],
    sign: "×",
    way: "{-3}*{-8}",
    idea: _("Two negatives multiply to a positive."),
    plan: _("3 × −8 is −24, so −3 × −8 is its opposite: 24."),
  },
  squares: {
    pack: "powers",
    counts: [2, 3, 4],
    emblem: ["3²", 15],
    sign: "+",
    way: "{3²}+15",
    idea: _("A square is a number times itself: 3² is 3 × 3."),
    plan: _("3² is 9, not 6. Add 15 to make 24."),
  },
  "two-n": {
    pack: "letters",
    counts: [2, 3, 4],
    emblem: ["2n@4", 3],
    sign: "×",
    way: "{2n@4}*3",
    idea: _("2n is 2 × n. Look at what n is."),
    plan: _("Here n is 4, so 2n is 8. Times 3 makes 24."),
  },
  "get-close": {
    pack: "big",
    counts: [3, 3, 4],
    emblem: [50, 6],
    sign: "×",
    way: "50*6+7",
    idea: _("Multiply the big card to get close. Then adjust."),
    plan: _("50 × 6 is 300, which is close. Add the 7."),
  },
});

/** A pack's path. Classic, full and custom rules share the standard one. @param {PackName | null} pack */
export function lessonsOf(pack) {
  const all = /** @type {[LessonName, Content][]} */ (Object.entries(lessons()));
  const own = all.filter(([, lesson]) => lesson.pack === pack);
  return (own.length ? own : all.filter(([, lesson]) => !lesson.pack)).map(([name]) => name);
}

/** @param {LessonName} lesson */
export const lessonSetup = (lesson) => packSetup(lessons()[lesson].pack ?? "full");

/** @param {string | null} name @returns {LessonName | null} */
export const asLesson = (name) =>
  name && Object.hasOwn(lessons(), name) ? /** @type {LessonName} */ (name) : null;
