// The address bar.

/**
 * Open another view. The router hears this as it hears the Back button.
 * @param {string} address @param {"push" | "replace"} [how] what becomes of this one in the history
 */
export function go(address, how = "push") {
  history[`${how}State`](null, "", address);
  dispatchEvent(new PopStateEvent("popstate"));
}

/** Change the address and stay in the view. @param {string} wanted */
export function showAddress(wanted) {
  if (wanted !== location.pathname + location.search) history.replaceState(null, "", wanted);
}
