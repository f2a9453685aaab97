// The address and QR code by which other devices get in.
import { spaced } from "../../parts/room/words.js";
import { html, icon, nothing } from "../../ui/dom.js";
import { choice } from "../../ui/fields.js";
import { recall, remember } from "../../ui/preferences.js";
import { _ } from "../../ui/text.js";

/** @param {string} url */
export const withoutScheme = (url) => url.replace(/^https?:\/\//, "");

const CHECK_MS = 4000;

export class JoinAddress {
  /** @type {{ urls: string[], can_open: boolean } | null} */
  #network = null;
  #hasTried = false;
  #code = "";
  #changed;

  /** @param {() => void} changed @param {AbortSignal} signal */
  constructor(changed, signal) {
    this.#changed = changed;
    // No event tells of a change of Wi-Fi: the socket to this machine stays up.
    const checks = setInterval(() => this.#code && !document.hidden && this.refresh(this.#code), CHECK_MS);
    signal.addEventListener("abort", () => clearInterval(checks));
  }

  get url() {
    const urls = this.#network?.urls ?? [];
    return urls.find((url) => url === recall("join-url")) ?? urls[0];
  }

  /** An opened room stays open, after a restart and on a new address. @param {string} code */
  async refresh(code) {
    this.#code = code;
    if (!this.#network) await this.#ask("GET");
    else if (!this.#isOpen) return this.#ask("GET");
    if (this.#isOpen) await this.#ask("POST");
  }

  get #isOpen() {
    return this.#network?.can_open && recall("open-room") === this.#code;
  }

  /** @param {string} method */
  async #ask(method) {
    const known = JSON.stringify([this.#network, this.#hasTried]);
    const response = await fetch("/network", { method }).catch(() => null);
    if (response?.ok) this.#network = await response.json();
    this.#hasTried ||= method === "POST";
    if (known !== JSON.stringify([this.#network, this.#hasTried])) this.#changed();
  }

  /** @param {string} code */
  panel(code) {
    const { url } = this;
    const digits = html`<p class="soft">${_("Room code")}</p>
      <p class="code" translate="no" data-code=${code}>${spaced(code)}</p>`;
    if (url && recall("open-room") !== code && this.#network?.can_open)
      queueMicrotask(() => remember("open-room", code));
    return url ? this.#wayIn(code, url, digits) : this.#closed(code, digits);
  }

  /** @param {string} code @param {string} url @param {unknown} digits */
  #wayIn(code, url, digits) {
    /** @type {[string, string][]} */
    const urls = (this.#network?.urls ?? []).map((each) => [each, withoutScheme(each)]);
    const legend = _("If devices cannot connect, try another address");
    return html`<div class="way-in">
        <div>
          <p class="soft">${_("Go to")}</p>
          <p class="url" translate="no">${withoutScheme(url)}<wbr />/join</p>
          ${digits}
        </div>
        <img class="qr" alt=${_("QR code to join")} src="/qr/${code}.svg?${new URLSearchParams({ url })}" />
      </div>
      ${urls.length > 1 ? choice(legend, urls, url, (each) => remember("join-url", each)) : nothing}`;
  }

  /** @param {string} code @param {unknown} digits */
  #closed(code, digits) {
    const open = () => {
      remember("open-room", code);
      this.#ask("POST");
    };
    const warning = _(
      "This opens the game to every device on this computer's network, until you stop Twenty-Four. If the firewall asks, allow it.",
    );
    const offer = html`<button type="button" class="primary large" @click=${open}>
        ${icon("people")}${_("Let other devices join")}
      </button>
      <p class="soft">${warning}</p>`;
    const hasNoNetwork = this.#hasTried || this.#network?.can_open === false;
    const problem = _("No network was found, so only this computer can join.");
    return html`<div>${digits}</div>
      ${this.#network?.can_open ? offer : nothing}
      ${hasNoNetwork ? html`<p class="problem" role="status">${problem}</p>` : nothing}`;
  }
}
