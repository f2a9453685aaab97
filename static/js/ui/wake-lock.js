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

// WebKit refuses unless there has just been a tap.
for (const type of ["pointerup", "keydown"])
  addEventListener(type, async () => isWanted && lock && !(await lock) && renew(), true);

/** @param {boolean} wanted */
export function stayAwake(wanted) {
  if (wanted === isWanted) return;
  isWanted = wanted;
  renew();
}
