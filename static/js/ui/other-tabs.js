// A browser's tabs share one player, so they all start afresh when it changes.
const channel = new BroadcastChannel("player");

export const tellOtherTabs = () => channel.postMessage("changed");

export function followOtherTabs() {
  channel.onmessage = () => location.reload();
}
