// The address and QR code by which other devices get in.
import { html, icon, nothing } from "../dom.js";
import { choice } from "../fields.js";
import { recall, remember } from "../preferences.js";
import { _ } from "../text.js";
import { spaced } from "./parts.js";

/** @param {string} url */
export const short = (url) => url.replace(/^https?:\/\//, "");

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
    const urls = this.#network?.urls ?? [];
    const open = () => {
      remember("open-room", code);
      this.#ask("POST");
    };
    const digits = html`<p class="soft">${_("Room code")}</p><p class="code" data-code=${code}>${spaced(code)}</p>`;
    if (url && recall("open-room") !== code && this.#network?.can_open)
      queueMicrotask(() => remember("open-room", code));
    if (url) {
      return html`<div class="way-in">
          <div><p class="soft">${_("Go to")}</p><p class="url">${short(url)}<wbr />/join</p>${digits}</div>
          <img class="qr" alt=${_("QR code to join")} src="/qr/${code}.svg?${new URLSearchParams({ url })}" />
        </div>
        ${
          urls.length > 1
            ? choice(
                _("If devices cannot connect, try another address"),
                urls.map((each) => [each, short(each)]),
                url,
                (each) => remember("join-url", each),
              )
            : nothing
        }`;
    }
    const hasNoNetwork = this.#hasTried || this.#network?.can_open === false;
    return html`<div>${digits}</div>
      ${
        this.#network?.can_open
          ? html`<button type="button" class="primary large" @click=${open}>${icon("people")}${_("Let other devices join")}</button>
            <p class="soft">${_("This opens the game to every device on this computer's network, until you stop Twenty-Four. If the firewall asks, allow it.")}</p>`
          : nothing
      }
      ${hasNoNetwork ? html`<p class="problem" role="status">${_("No network was found, so only this computer can join.")}</p>` : nothing}`;
  }
}
