// Keeps the screen on. Browsers allow it only over https and on the server's own machine.

let isWanted = false;
/** @type {Promise<WakeLockSentinel | null> | undefined} */
let lock;

function renew() {
  lock?.then((held) => held?.release());
  lock = isWanted && !document.hidden ? navigator.wakeLock?.request("screen").catch(() => null) : undefined;
}

// The browser lets go whenever the tab is hidden.
document.addEventListener("visibilitychange", renew);

/** @param {boolean} wanted */
export function stayAwake(wanted) {
  if (wanted === isWanted) return;
  isWanted = wanted;
  renew();
}
