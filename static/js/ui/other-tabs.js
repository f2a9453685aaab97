// A browser's tabs share one player, so they all start afresh when it changes.
const channel = new BroadcastChannel("player");

export const tellOtherTabs = () => channel.postMessage("changed");

/** @param {() => void} [changed] */
export function followOtherTabs(changed = () => location.reload()) {
  channel.onmessage = changed;
}
