// What this browser remembers. Storage may be switched off, and then a choice lasts for the visit.

/** @type {Map<string, string>} */
const visit = new Map();

/** @param {string} name */
export function recall(name) {
  try {
    return visit.get(name) ?? localStorage.getItem(`twentyfour.${name}`);
  } catch {
    return null;
  }
}

/** @param {string} name @param {string} value */
export function remember(name, value) {
  try {
    localStorage.setItem(`twentyfour.${name}`, value);
  } catch {
    visit.set(name, value);
  }
  dispatchEvent(new Event("preference"));
}

/** For choices that the server needs before any script runs. @param {string} name */
export function recallCookie(name) {
  return new RegExp(`(?:^|; )${name}=([^;]*)`).exec(document.cookie)?.[1] ?? "";
}

/** @param {string} name @param {string} value */
export function rememberCookie(name, value) {
  document.cookie = `${name}=${value}; path=/; max-age=${400 * 24 * 3600}; samesite=lax`;
}
