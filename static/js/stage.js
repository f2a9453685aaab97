// The page shows either the card table or a sheet of content in its place.
import { byId, nothing, render } from "./dom.js";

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
