// The game's own exact text, as it is written in school.

/** @type {Record<string, string>} */
const SIGNS = { "-": "−", "*": "×", "/": "÷" };

/**
 * One card by itself: −3, ½, 0,5 or n+3.
 * @param {number | string} card @param {string} point the decimal mark
 */
export function faceText(card, point) {
  const [face] = `${card}`.split("@");
  const glyph = [..."½⅓⅔¼¾⅕⅖⅗⅘⅙⅚⅛⅜⅝⅞"].find((each) => each.normalize("NFKC") === face.replace("/", "⁄"));
  return glyph ?? face.replace("-", "−").replace(".", point);
}

/** What n is, if any card has it. @param {(number | string)[]} cards */
export const letterValue = (cards) => `${cards}`.match(/@(\d+)/)?.[1];

/** @param {string} text like `{-3}*4/{1/2}` @param {string} point the decimal mark */
export function inSchool(text, point) {
  return text.replace(/\{(.+?)\}|[-*/]/g, (whole, card, at) => {
    if (!card) return SIGNS[whole];
    const [face, before] = [faceText(card, point), text[at - 1] ?? "("];
    const needsBrackets =
      /.[−+/]/.test(face) || (face[0] === "−" && before !== "(") || /\/\dn/.test(before + face);
    return needsBrackets && whole !== text ? `(${face})` : face;
  });
}
