// The page runs this ahead of the other scripts, so that the socket's handshake overlaps their download.

const dial = (query = "") => new WebSocket(`${location.origin.replace("http", "ws")}/ws${query}`);

/** @type {WebSocket | null} */
let early = dial();

/** A socket that is open or on its way. @param {string} query */
export function takeSocket(query) {
  const socket = early && early.readyState <= WebSocket.OPEN ? early : dial(query);
  early = null;
  return socket;
}
