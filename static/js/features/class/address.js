// The address and QR code by which other devices get in.
import { spaced } from "../../parts/room/words.js";
import { html, icon, nothing } from "../../ui/dom.js";
import { choice } from "../../ui/fields.js";
import { recall, remember } from "../../ui/preferences.js";
import { _ } from "../../ui/text.js";

/** @param {string} url */
export const withoutScheme = (url) => url.replace(/^https?:\/\//, "");

export class JoinAddress {
  /** @type {{ urls: string[], can_open: boolean } | null} */
  #network = null;
  #hasTried = false;
  #changed;

  /** @param {() => void} changed */
  constructor(changed) {
    this.#changed = changed;
  }

  get url() {
    const urls = this.#network?.urls ?? [];
    return urls.find((url) => url === recall("join-url")) ?? urls[0];
  }

  /** After a restart, a room that was open to the network is opened again. @param {string} code */
  async refresh(code) {
    await this.#ask("GET");
    if (this.#network?.can_open && !this.url && recall("open-room") === code) await this.#ask("POST");
  }

  /** @param {string} method */
  async #ask(method) {
    const response = await fetch("/network", { method }).catch(() => null);
    if (response?.ok) this.#network = await response.json();
    this.#hasTried ||= method === "POST";
    this.#changed();
  }

  /** @param {string} code */
  panel(code) {
    const { url } = this;
    const digits = html`<p class="soft">${_("Room code")}</p>
      <p class="code" data-code=${code}>${spaced(code)}</p>`;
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
          <p class="url">${withoutScheme(url)}<wbr />/join</p>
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
