// What a player sees of her own key. A teacher's shows only on request, and a class pupil's never.
/** @import { OwnProfile } from "../../net/protocol.js" */
/** @import { Network } from "../../parts/network.js" */
import { withoutScheme } from "../../parts/network.js";
import { showTeachersKey } from "../../parts/people/teachers-key.js";
import { html, icon } from "../../ui/dom.js";
import { _ } from "../../ui/text.js";

/**
 * @typedef {object} KeyTools
 * @property {Network} network
 * @property {number} keysSeen makes the QR code's address change with the key
 * @property {() => void} replace
 * @property {() => void} remove
 */

/** @param {KeyTools} tools */
const replaceButton = ({ replace }) =>
  html`<button type="button" @click=${replace}>${icon("restart")}${_("Replace the key")}</button>`;

/** @param {KeyTools} tools */
const removeButton = ({ remove }) =>
  html`<button type="button" @click=${remove}>${icon("door")}${_("Remove from this device")}</button>`;

/** @param {string} key @param {KeyTools} tools */
function forPlayer(key, tools) {
  const { network } = tools;
  const { url } = network;
  const query = new URLSearchParams({ url: url ?? "", n: `${tools.keysSeen}` });
  const where = _("On another device, scan this, or go to {address} and type the key.", {
    address: `${withoutScheme(url ?? "")}/me`,
  });
  const wayIn = html`<div class="row key-qr">
      <img class="qr" alt=${_("QR code of your key")} src="/qr/me.svg?${query}" />
      <p class="grow">${where}</p>
    </div>
    ${network.chooser()}`;
  return html`<p class="own-key" translate="no" data-key=${key}>
      ${key.split("-").map((group) => html`<span>${group}</span> `)}
    </p>
    <p class="soft">${_("It brings your progress to any device. Anyone who has it can play as you.")}</p>
    ${url ? wayIn : network.offer()}
    <div class="row">${replaceButton(tools)}${removeButton(tools)}</div>`;
}

/** @param {KeyTools} tools */
const forPupil = (tools) =>
  html`<p>${_("It is on your card. If you lose the card, ask your teacher for a new one.")}</p>
    <div class="row">${removeButton(tools)}</div>`;

/** @param {KeyTools} tools */
const forTeacher = (tools) =>
  html`<div class="row">
    <button type="button" @click=${() => showTeachersKey(undefined)}>${icon("key")}${_("Your key")}</button>
    ${replaceButton(tools)}
    <a class="button" href="/classes">${_("Your classes")}</a>
  </div>`;

/** @param {OwnProfile} profile @param {KeyTools} tools */
export function keyPanel({ key, is_teacher: isTeacher, class_name: className }, tools) {
  return html`<section class="panel stack">
    <h2>${_("Your key")}</h2>
    ${isTeacher ? forTeacher(tools) : className ? forPupil(tools) : forPlayer(key, tools)}
  </section>`;
}
