// The address by which other devices reach this server, and the offer to open it to them.
import { html, icon, nothing } from "../ui/dom.js";
import { choice } from "../ui/fields.js";
import { recall, remember } from "../ui/preferences.js";
import { _ } from "../ui/text.js";

const CHECK_MS = 4000;

/** @param {string} url */
export const withoutScheme = (url) => url.replace(/^https?:\/\//, "");

export class Network {
  /** @type {{ urls: string[], can_open: boolean } | null} */
  known = null;
  /** The address that was on show is gone, and there is another. */
  hasMoved = false;
  #hasTried = false;
  /** By the teacher's own press. A server that was started open to the network does not count. */
  #wasOpened = false;
  /** @type {string | undefined} */
  #lastUrl;
  #changed;
  #isForLesson;

  /** @param {() => void} changed @param {{ isForLesson?: boolean }} [use] */
  constructor(changed, { isForLesson = false } = {}) {
    this.#isForLesson = isForLesson;
    this.#changed = changed;
  }

  get url() {
    const urls = this.known?.urls ?? [];
    return urls.find((url) => url === recall("join-url")) ?? urls[0];
  }

  /** Whether it is to be opened again, on a new address or after a restart. */
  get staysOpen() {
    return this.#isForLesson && this.#wasOpened;
  }

  async check() {
    if (!this.known) await this.ask("GET");
    else if (!(this.known.can_open && this.staysOpen)) return this.ask("GET");
    if (this.known?.can_open && this.staysOpen) await this.ask("POST");
  }

  /**
   * No event tells of a change of Wi-Fi: the socket to this machine stays up.
   * @param {AbortSignal} signal @param {() => unknown} [isWanted]
   */
  follow(signal, isWanted = () => true) {
    const checks = setInterval(() => isWanted() && !document.hidden && this.check(), CHECK_MS);
    signal.addEventListener("abort", () => clearInterval(checks));
  }

  /** @param {"GET" | "POST"} method POST opens it */
  async ask(method) {
    const before = JSON.stringify([this.known, this.#hasTried]);
    const response = await fetch("/network", { method }).catch(() => null);
    if (response?.ok) this.known = await response.json();
    this.#hasTried = !this.url && (this.#hasTried || method === "POST");
    if (this.url && this.#lastUrl && !this.known?.urls.includes(this.#lastUrl)) this.hasMoved = true;
    this.#lastUrl = this.url ?? this.#lastUrl;
    this.#wasOpened ||= Boolean(this.url && this.known?.can_open);
    if (before !== JSON.stringify([this.known, this.#hasTried])) this.#changed();
  }

  /** It was open, and now this computer is on no network. */
  get isCutOff() {
    return this.staysOpen && Boolean(this.#lastUrl) && !this.url;
  }

  /** Where there are several addresses. */
  chooser() {
    /** @type {[string, string][]} */
    const urls = (this.known?.urls ?? []).map((each) => [each, withoutScheme(each)]);
    const choose = (/** @type {string} */ url) => {
      remember("join-url", url);
      this.#lastUrl = url;
      this.#changed();
    };
    const legend = _("If devices cannot connect, try another address");
    return urls.length > 1 ? choice(legend, urls, this.url, choose) : nothing;
  }

  /** Where there is none. @param {() => void} [opening] */
  offer(opening) {
    const open = () => {
      opening?.();
      this.ask("POST");
    };
    const warning = _(
      "This lets in every device on any network that this computer joins, until you close both this page and Twenty-Four. If the firewall asks, allow it.",
    );
    const offer = html`<button type="button" class="primary large" @click=${open}>
        ${icon("people")}${_("Let other devices join")}
      </button>
      <p class="soft">${warning}</p>`;
    const hasNoNetwork = this.#hasTried || this.known?.can_open === false;
    const problem = _("No network was found, so only this computer can join.");
    return html`${this.known?.can_open && !this.isCutOff ? offer : nothing}
    ${hasNoNetwork ? html`<p class="problem" role="status">${problem}</p>` : nothing}`;
  }
}
