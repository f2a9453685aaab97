// The socket, which comes back by itself.
/** @import { Listener, ServerLink } from "../core/messages.js" */
/** @import { Incoming, Message } from "./protocol.js" */
import { takeSocket } from "./socket.js";

const QUIET_MS = 2500; // more than two ticks
const PATIENCE_MS = 4000;
const NOTICE_DELAY_MS = 400;
const FRESH_MS = 3000;
const BUILD = new URL(import.meta.url).pathname.split("/")[2]; // /static/BUILD/dist/SCRIPT.js

// The first socket of a page that has only just been served need not ask which build it meets.
let freshUntil = Date.now() + FRESH_MS;
// On any of this page's links. Until then it may be among thousands at a full server.
let hasGotThrough = false;

/** What this page was made for. A browser that refuses cookies has no profile to compare. */
const madeFor = () => `${BUILD} ${document.body.dataset.profile}`;

/** @returns {Promise<string | null>} what a page would be made for now, if the server answers */
async function serverSays() {
  const response = await fetch("/healthz", { cache: "no-store" }).catch(() => null);
  // A server with a full disk says 503, and can still be played on.
  const build = response?.headers.get("X-Build") ?? (response?.ok ? BUILD : null);
  return build && `${build} ${response?.headers.get("X-Profile") || document.body.dataset.profile}`;
}

/** Reload once for each change, even if a cache sends the old page again. @param {string} wanted */
function reloadsFor(wanted) {
  const change = `${madeFor()} to ${wanted}`;
  // The window's name outlives a reload, also where storage is switched off.
  if (wanted === madeFor() || window.name === change) return false;
  window.name = change;
  location.reload();
  return true;
}

/** @implements {ServerLink} */
export class Link {
  sleepsWhenHidden = false;
  /** @type {((incoming: Incoming) => void) | undefined} for one who asks questions on a game's link */
  overhear;
  /** @type {WebSocket | null} */
  #socket = null;
  #isReady = false;
  #hasSent = false;
  #heardAt = 0;
  #askedAt = 0;
  #restsUntil = 0;
  #failures = 0;
  #retry = 0;
  #notice = 0;
  /** @type {Listener | null} */
  #listener = null;
  #signal;
  #showOutage;

  /**
   * @param {AbortSignal} signal ends the link for good
   * @param {(isDown: boolean) => void} [showOutage] told of an outage that lasts, and of its end
   */
  constructor(signal, showOutage = () => {}) {
    this.#signal = signal;
    this.#showOutage = showOutage;
  }

  /** @param {Listener} listener */
  connect(listener) {
    this.#listener = listener;
    const signal = this.#signal;
    const watchdog = setInterval(() => this.#watch(), 500);
    // iOS kills a background socket without a close event.
    const wake = () => (document.hidden ? this.sleepsWhenHidden && this.#hangUp() : this.#wake());
    document.addEventListener("visibilitychange", wake, { signal });
    addEventListener("pageshow", wake, { signal });
    addEventListener("online", wake, { signal });
    signal.addEventListener("abort", () => {
      clearInterval(watchdog);
      this.#hangUp();
      this.#clearNotice();
    });
    this.#dial();
  }

  /**
   * Sends nothing while the socket is down: `opened` is the time to send it again.
   * @param {Message} message
   */
  send(message) {
    if (!this.#isReady || this.#socket?.readyState !== WebSocket.OPEN) return false;
    this.#hasSent = true;
    this.#socket.send(JSON.stringify(message));
    return true;
  }

  /** @param {number} ms */
  rest(ms) {
    this.#restsUntil = performance.now() + ms;
  }

  #dial() {
    this.#hangUp();
    const socket = takeSocket(hasGotThrough && this.#failures ? "?again" : "");
    this.#socket = socket;
    this.#askedAt = performance.now();
    const isFresh = Date.now() < freshUntil;
    freshUntil = 0;
    if (socket.readyState === WebSocket.CONNECTING) socket.onopen = () => this.#greet(socket, isFresh);
    socket.onclose = () => this.#lost();
    socket.onmessage = (event) => {
      hasGotThrough = true;
      this.#heardAt = performance.now();
      this.#askedAt = this.#failures = this.#restsUntil = 0;
      this.#clearNotice();
      const incoming = JSON.parse(event.data);
      this.#listener?.received(incoming);
      this.overhear?.(incoming);
    };
    // Once the caller has finished setting itself up.
    if (socket.readyState === WebSocket.OPEN) queueMicrotask(() => this.#greet(socket, isFresh));
  }

  /** A page says nothing for another release or player. @param {WebSocket} socket @param {boolean} isFresh */
  async #greet(socket, isFresh) {
    const wanted = isFresh ? madeFor() : await serverSays();
    if (socket !== this.#socket) return;
    if (!wanted) return this.#lost();
    if (reloadsFor(wanted)) return;
    this.#isReady = true;
    this.#listener?.opened();
    // The watchdog expects an answer, also from a view that has nothing to ask yet.
    if (!this.#hasSent) this.send({ type: "ping" });
  }

  #hangUp() {
    this.#isReady = this.#hasSent = false;
    clearTimeout(this.#retry);
    const socket = this.#socket;
    this.#socket = null;
    if (!socket) return;
    socket.onclose = socket.onmessage = null;
    // Closing a socket that has not opened yet is reported as an error.
    if (socket.readyState === WebSocket.CONNECTING) socket.onopen = () => socket.close();
    else socket.close();
  }

  #lost() {
    this.#hangUp();
    if (this.#signal.aborted) return;
    this.#notice ||= setTimeout(() => this.#showOutage(true), NOTICE_DELAY_MS);
    const longest = hasGotThrough ? 2000 : 15_000;
    // The jitter keeps a whole class from coming back in the same instant.
    const pause = Math.min(150 * 2 ** this.#failures++, longest) * (0.5 + Math.random() / 2);
    this.#retry = setTimeout(() => this.#dial(), pause);
  }

  #clearNotice() {
    if (!this.#notice) return;
    clearTimeout(this.#notice);
    this.#notice = 0;
    this.#showOutage(false);
  }

  #watch() {
    if (!this.#socket) return;
    const now = performance.now();
    // Each failure buys more time, or a very slow network would never get through.
    if (this.#askedAt && now - this.#askedAt > PATIENCE_MS * Math.min(1 + this.#failures, 4)) this.#lost();
    else if (!this.#askedAt && now - Math.max(this.#heardAt, this.#restsUntil) > QUIET_MS) {
      this.#askedAt = now;
      this.send({ type: "ping" });
    }
  }

  #wake() {
    const stale = this.#heardAt > 0 && performance.now() - this.#heardAt > QUIET_MS + PATIENCE_MS;
    if (!this.#socket || stale) this.#dial();
  }
}
