// Moves between views without a reload. A view's script and styles are fetched when it is first opened.
import { HOME, VIEWS } from "./features/index.js";
import { focusMain } from "./parts/main-table.js";
import { closeDialog } from "./ui/dialog.js";
import { byId, closest, nothing, render } from "./ui/dom.js";
import { go } from "./ui/navigation.js";
import { _ } from "./ui/text.js";
import { applyStyles, loadStyles } from "./ui/view-styles.js";
import { whenLoaded } from "./ui/when-loaded.js";

let current = new AbortController();

/** @param {string} path */
const viewAt = (path) => path.split("/")[1] || HOME;

/** Each view's name, and the part of the menu that it lies under. @returns {Record<string, string[]>} */
const places = () => ({
  practice: [_("Practice"), "play"],
  sprint: [_("Sprint"), "play"],
  daily: [_("Daily"), "play"],
  versus: [_("Duel"), "play"],
  set: [_("Set"), "play"],
  challenge: [_("Challenge"), "play"],
  solve: [_("Solver"), "learn"],
  projector: [_("Projector"), "teach"],
  class: [_("Live room"), "teach"],
  classes: [_("Your classes"), "teach"],
  work: [_("Your work"), "play"],
  progress: [_("Progress")],
  me: [_("Name, face and key")],
});

/** @param {string} view */
function markInMenu(view) {
  const [name, section = view] = places()[view] ?? [];
  let title = name;
  for (const link of byId("menu").querySelectorAll("a")) {
    link.removeAttribute("aria-current");
    if (viewAt(link.pathname) !== section) continue;
    link.setAttribute("aria-current", section === view ? "page" : "true");
    title ??= link.textContent?.trim() ?? "";
  }
  document.title = byId("title").textContent = [title, _("Twenty-Four")].filter(Boolean).join(" · ");
}

/**
 * What her class has waiting comes before the table that the page opens with, and before typing a code.
 * @param {string} view @param {boolean} hasMoved @param {AbortSignal} signal
 */
async function landPupil(view, hasMoved, signal) {
  const isHome = view === HOME && !hasMoved && (!location.search || history.state?.isOwnSetup);
  const mayBeAwaited = hasMoved || "isAwaited" in document.body.dataset;
  if (!mayBeAwaited || (!isHome && location.pathname !== "/join")) return;
  const { landFirst } = await whenLoaded(import("./parts/pupil/landing.js"));
  if (!signal.aborted) await landFirst(isHome ? "practice" : "join", signal);
  if (!signal.aborted && isHome && byId("page").contains(document.activeElement)) setTimeout(focusMain);
}

/** @param {boolean} hasMoved false for the view that the page opened with */
async function show(hasMoved) {
  current.abort();
  const { signal } = (current = new AbortController());
  const view = viewAt(location.pathname);
  closeDialog();
  const [{ open }] = await whenLoaded(Promise.all([VIEWS[view](), loadStyles(view)]), !hasMoved);
  if (signal.aborted) return;
  document.body.dataset.view = view;
  applyStyles(view);
  markInMenu(view);
  render(nothing, byId("page"));
  if (document.body.dataset.className) await landPupil(view, hasMoved, signal);
  if (signal.aborted) return;
  open(signal);
  if (hasMoved) focusMain();
}

/** @param {MouseEvent} event */
function followLink(event) {
  const link = closest(event, "a[href]:not([target], [download])");
  const isPlain = !(event.ctrlKey || event.metaKey || event.shiftKey || event.altKey);
  if (!(link instanceof HTMLAnchorElement) || !isPlain) return;
  if (link.origin !== location.origin || !Object.hasOwn(VIEWS, viewAt(link.pathname))) return;
  event.preventDefault();
  go(link.href);
}

export function startRouter() {
  addEventListener("click", followLink);
  addEventListener("popstate", () => show(true));
  show(false);
}
