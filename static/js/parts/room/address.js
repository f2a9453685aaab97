// The address, code and QR code by which other devices join a match.
import { html, nothing } from "../../ui/dom.js";
import { recall, remember } from "../../ui/preferences.js";
import { _ } from "../../ui/text.js";
import { Network, withoutScheme } from "../network.js";
import { spaced } from "./words.js";

export class JoinAddress extends Network {
  #code = "";

  /** @param {() => void} changed @param {AbortSignal} signal */
  constructor(changed, signal) {
    super(changed, { isForLesson: true });
    this.follow(signal, () => this.#code);
  }

  /** @param {string} code */
  refresh(code) {
    this.#code = code;
    this.check();
  }

  /** An opened room stays open, also once its page has been reloaded. */
  get staysOpen() {
    return super.staysOpen || recall("open-room") === this.#code;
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
    const news = html`<p class="moved" role="status">
      <b>${_("The address has changed.")}</b>
      ${_("Already in? Type the new one into the page that you have open, and keep your place.")}
    </p>`;
    return html`${this.hasMoved ? news : nothing}
      <div class="way-in">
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
