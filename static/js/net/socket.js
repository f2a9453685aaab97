// The page runs this ahead of the other scripts, so that the socket's handshake overlaps their download.

const dial = () => new WebSocket(`${location.origin.replace("http", "ws")}/ws`);

/** @type {WebSocket | null} */
let early = dial();

/** A socket that is open or on its way. */
export function takeSocket() {
  const socket = early && early.readyState <= WebSocket.OPEN ? early : dial();
  early = null;
  return socket;
}
