import { showOutage } from "./connection.js";
import { allMessages } from "./text.js";
import { loadSheets } from "./view-styles.js";

/** @template T @param {Promise<T>} importing */
const withWordsAndStyles = async (importing) =>
  (await Promise.all([importing, allMessages(), loadSheets()]))[0];

/**
 * For an extra that nobody asked for, and that is not worth a reload in mid-hand.
 * If it fails, it never comes.
 * @template T @param {Promise<T>} importing @returns {Promise<T>}
 */
export const ifLoaded = (importing) => withWordsAndStyles(importing).catch(() => new Promise(() => {}));

/**
 * Wait for a script that the first hand did not need. A browser remembers a failed import, and after an
 * upgrade the old scripts are gone, so the cure is a reload as soon as the server answers.
 * @template T @param {Promise<T>} importing
 * @param {boolean} isPreloaded if so, the page has its translations and styles
 * @returns {Promise<T>}
 */
export function whenLoaded(importing, isPreloaded = false) {
  return (isPreloaded ? importing : withWordsAndStyles(importing)).catch(async () => {
    showOutage(importing, true);
    do await new Promise((resolve) => setTimeout(resolve, 1000));
    while (!(await fetch("/healthz").catch(() => null))?.headers.has("X-Build"));
    location.reload();
    return new Promise(() => {});
  });
}
