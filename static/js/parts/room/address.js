// The address, code and QR code by which other devices join a match.
import { html } from "../../ui/dom.js";
import { recall, remember } from "../../ui/preferences.js";
import { _ } from "../../ui/text.js";
import { Network, withoutScheme } from "../network.js";
import { spaced } from "./words.js";

const CHECK_MS = 4000;

export class JoinAddress extends Network {
  #code = "";

  /** @param {() => void} changed @param {AbortSignal} signal */
  constructor(changed, signal) {
    super(changed);
    // No event tells of a change of Wi-Fi: the socket to this machine stays up.
    const checks = setInterval(() => this.#code && !document.hidden && this.refresh(this.#code), CHECK_MS);
    signal.addEventListener("abort", () => clearInterval(checks));
  }

  /** An opened room stays open, after a restart and on a new address. @param {string} code */
  async refresh(code) {
    this.#code = code;
    if (!this.known) await this.ask("GET");
    else if (!this.#isOpen) return this.ask("GET");
    if (this.#isOpen) await this.ask("POST");
  }

  get #isOpen() {
    return this.known?.can_open && recall("open-room") === this.#code;
  }

  /** @param {string} code */
  panel(code) {
    const { url } = this;
    const keepOpen = () => remember("open-room", code);
    const digits = html`<p class="soft">${_("Room code")}</p>
      <p class="code" translate="no" data-code=${code}>${spaced(code)}</p>`;
    if (!url)
      return html`<div>${digits}</div>
        ${this.offer(keepOpen)}`;
    if (recall("open-room") !== code && this.known?.can_open) queueMicrotask(keepOpen);
    return html`<div class="way-in">
        <div>
          <p class="soft">${_("Go to")}</p>
          <p class="url" translate="no">${withoutScheme(url)}<wbr />/join</p>
          ${digits}
        </div>
        <img class="qr" alt=${_("QR code to join")} src="/qr/${code}.svg?${new URLSearchParams({ url })}" />
      </div>
      ${this.chooser()}`;
  }
}
