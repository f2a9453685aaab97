// The page shows either the card table or a sheet of content in its place.
import { byId, html, nothing, render } from "./dom.js";
import { _ } from "./text.js";

/** @param {unknown} content undefined for the table */
export function showPage(content) {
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

/** For a link that leads nowhere. @param {string} why */
export const problemPage = (why) =>
  html`<section class="panel stack hero narrow">
    <p role="alert">${why}</p>
    <a class="button primary large" href="/">${_("Back to the table")}</a>
  </section>`;
