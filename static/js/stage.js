// The page shows either the card table or a sheet of content in its place.
import { byId, html, nothing, render } from "./dom.js";
import { _, allMessages } from "./text.js";

/** @type {Map<string, Promise<unknown>>} */
const sheets = new Map();

/** Load stylesheets that the first hand does not need. @param {string[]} names */
export function styles(...names) {
  for (const name of names.filter((name) => !sheets.has(name))) {
    const href = new URL(`../css/${name}.css`, import.meta.url).href;
    const link = Object.assign(document.createElement("link"), { rel: "stylesheet", href });
    sheets.set(name, new Promise((resolve) => (link.onload = link.onerror = resolve)));
    document.head.append(link);
  }
  return Promise.all(names.map((name) => sheets.get(name)));
}

/** @param {unknown} content undefined for the table */
export function stage(content) {
  const [page, table] = [byId("page"), byId("table")];
  const isTable = content === undefined;
  const hadFocus = [page, table].some((part) => part.contains(document.activeElement));
  if (!isTable && page.hidden) page.parentElement?.scrollTo(0, 0);
  document.body.dataset.showing = isTable ? "table" : "page";
  table.hidden = !isTable;
  page.hidden = isTable;
  render(content ?? nothing, page);
  if (hadFocus && !isTable && !page.contains(document.activeElement)) page.focus({ preventScroll: true });
}

export const loading = () => html`<p class="loading" role="status">${_("Loading…")}</p>`;

/**
 * Fetch a script that the first hand did not need. A browser remembers a failed import, and after an
 * upgrade the old scripts are gone, so the cure is a reload as soon as the server answers.
 * @template T @param {Promise<T>} importing @param {boolean} isPreloaded if so, the page has its translations
 * @returns {Promise<T>}
 */
export function later(importing, isPreloaded = false) {
  const ready = Promise.all([importing, isPreloaded || allMessages()]).then(([script]) => script);
  return ready.catch(async () => {
    byId("connection").textContent = _("Reconnecting…");
    do await new Promise((resolve) => setTimeout(resolve, 1000));
    while (!(await fetch("/healthz").catch(() => null))?.ok);
    location.reload();
    return new Promise(() => {});
  });
}
