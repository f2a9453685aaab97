// A view's stylesheet applies only while the view is open, so the order of visits changes nothing.

/** @type {Record<string, string>} the address of each view's sheet, if it has one */
const ADDRESSES = JSON.parse(document.body.dataset.styles ?? "{}");

/** @type {Record<string, Promise<unknown>>} */
const loads = {};

const links = () => [...document.querySelectorAll("link")].filter((link) => link.dataset.styles);

/** @param {HTMLLinkElement} link */
const loading = (link) =>
  new Promise((resolve, reject) => {
    link.onload = resolve;
    link.onerror = reject;
  });

/** Fetch the styles of all that is not the table, if the page came without them. */
export function loadSheets() {
  const link = /** @type {HTMLLinkElement | null} */ (document.querySelector("#sheets:not([href])"));
  if (link) loads.sheets = loading(Object.assign(link, { href: link.dataset.href }));
  return loads.sheets;
}

/** Fetch a view's sheet, without applying it yet. @param {string} view */
export function loadStyles(view) {
  if (view in ADDRESSES && !links().some((link) => link.dataset.styles === view)) {
    const link = document.createElement("link");
    Object.assign(link, { rel: "stylesheet", href: ADDRESSES[view], media: "not all" });
    link.dataset.styles = view;
    loads[view] = loading(link);
    document.head.append(link);
  }
  return loads[view];
}

/** @param {string} view */
export function applyStyles(view) {
  for (const link of links()) link.media = link.dataset.styles === view ? "all" : "not all";
}
