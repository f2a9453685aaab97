// Moves between views without a reload. A view's script is fetched when it is first opened.
import { closeDialog } from "./dialog.js";
import { byId, closest, nothing, render } from "./dom.js";
import { later } from "./stage.js";
import { _ } from "./text.js";

/** @type {Record<string, string>} */
const VIEWS = JSON.parse(document.body.dataset.views ?? "{}");

/** @type {Record<string, Promise<{ open: (signal: AbortSignal) => void }>>} */
const imports = {};

let current = new AbortController();

/** @param {string} path */
const viewAt = (path) => VIEWS[`/${path.split("/")[1]}`];

/** @param {string} address */
export function go(address) {
  history.pushState(null, "", address);
  show(true);
}

/** @param {boolean} hasMoved false for the view that the page opened with */
async function show(hasMoved) {
  current.abort();
  const { signal } = (current = new AbortController());
  const view = viewAt(location.pathname);
  closeDialog();
  // Safari lets a second import finish while the first still awaits its stylesheets.
  const module = await later((imports[view] ??= import(`./views/${view}.js`)), !hasMoved);
  if (signal.aborted) return;
  document.body.dataset.view = view;
  for (const link of byId("menu").querySelectorAll("a")) {
    const isHere = viewAt(link.pathname) === view;
    if (isHere) link.setAttribute("aria-current", "page");
    else link.removeAttribute("aria-current");
    if (isHere)
      document.title = byId("title").textContent = `${link.textContent?.trim()} · ${_("Twenty-Four")}`;
  }
  render(nothing, byId("page"));
  module.open(signal);
  if (hasMoved) byId(byId("table").hidden ? "page" : "board").focus({ preventScroll: true });
}

export function startRouter() {
  addEventListener("click", (event) => {
    const link = closest(event, "a[href]:not([target], [download])");
    const isPlain = !(event.ctrlKey || event.metaKey || event.shiftKey || event.altKey);
    if (
      !(link instanceof HTMLAnchorElement) ||
      !isPlain ||
      link.origin !== location.origin ||
      !viewAt(link.pathname)
    )
      return;
    event.preventDefault();
    go(link.href);
  });
  addEventListener("popstate", () => show(true));
  show(false);
}
