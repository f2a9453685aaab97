// A player's own name, face and key.
/** @import { Message, OwnProfile, Someone } from "../../net/protocol.js" */
import { askOnce } from "../../net/ask-once.js";
import { openLookup } from "../../net/lookup.js";
import { Network, withoutScheme } from "../../parts/network.js";
import { facePicker } from "../../parts/people/face-picker.js";
import { changePlayer } from "../../parts/people/switching.js";
import { showTeachersKey } from "../../parts/people/teachers-key.js";
import { animal, showOwnFace } from "../../ui/animal.js";
import { confirmThen } from "../../ui/confirm.js";
import { newLink } from "../../ui/connection.js";
import { announce, html, icon, inputById, nothing } from "../../ui/dom.js";
import { showAddress } from "../../ui/navigation.js";
import { tellOtherTabs } from "../../ui/other-tabs.js";
import { loading, showPage } from "../../ui/page.js";
import { _ } from "../../ui/text.js";
import { bringOffer } from "./bringing.js";
import { askIfItIsYou, keyForm } from "./signing-in.js";

/** @param {AbortSignal} signal */
export function open(signal) {
  const linkedKey = location.pathname.split("/")[2];
  showPage(loading());
  if (!linkedKey) return showOwn(signal);
  showAddress("/me"); // so that the key stays out of the browser's history
  askIfItIsYou(new URLSearchParams(`key=${linkedKey}`).get("key") ?? "", signal);
}

/** @param {AbortSignal} signal */
function showOwn(signal) {
  /** @type {OwnProfile | null} */
  let own = null;
  let problem = "";
  let keysSeen = 0;
  /** @type {Someone[]} */
  let movable = [];
  const network = new Network(draw);
  /** @type {(message: Message) => void} */
  const ask = openLookup(newLink(signal), (reply) => {
    problem = reply.type === "error" ? reply.message : "";
    if (reply.type === "profile") {
      if (own && reply.key !== own.key) {
        announce(_("You have a new key."));
        tellOtherTabs();
      }
      if (own && reply.name !== own.name) announce(reply.name);
      keysSeen += reply.key === own?.key ? 0 : 1;
      own = reply;
      showOwnFace(own);
    }
    draw();
  });

  /** @param {Event} event */
  function rename(event) {
    event.preventDefault();
    ask({ type: "edit_profile", name: inputById("nickname").value });
  }

  const replaceKey = () =>
    confirmThen(
      _("Replace the key"),
      _("The old key stops working, and every other device is signed out. Your progress stays."),
      () => ask({ type: "replace_key" }),
    );

  /** The key on the page may have been replaced from another tab. */
  async function remove() {
    const reply = await askOnce({ type: "profile" }, signal);
    if (reply.type === "profile") confirmRemoval(reply);
  }

  /** @param {OwnProfile} profile */
  const confirmRemoval = ({ key }) =>
    confirmThen(
      _("Remove from this device"),
      _("Your progress is kept, but only this key can bring it back: {key}", { key }),
      async () => {
        const profile = document.body.dataset.profile ?? "";
        problem = (await changePlayer({ type: "remove_profile", profile }, "/")) ?? "";
        draw();
      },
    );

  /** @param {OwnProfile} profile */
  function identity({ name, face, is_named: isNamed, class_name: className }) {
    const form = html`<form class="row ends" @submit=${rename}>
      <label class="grow">
        ${_("Nickname")}
        <input id="nickname" maxlength="24" autocomplete="off" value=${isNamed ? name : ""} />
      </label>
      <button>${_("Rename")}</button>
    </form>`;
    const inClass = html`<p>
      <b><bdi>${className}</bdi></b> · ${_("Your teacher can see your play.")}
    </p>`;
    return html`<section class="panel stack">
      <div class="row own-face">
        ${animal(face)}
        <h2 class="grow"><bdi translate="no">${name}</bdi></h2>
      </div>
      ${className ? inClass : form}
      ${problem ? html`<p class="problem" role="alert">${problem}</p>` : nothing}
      ${facePicker(face, (chosen) => ask({ type: "edit_profile", face: chosen }))}
    </section>`;
  }

  /** @param {OwnProfile} profile */
  function keyCard(profile) {
    const { url } = network;
    const query = new URLSearchParams({ url: url ?? "", n: `${keysSeen}` });
    const where = _("On another device, scan this, or go to {address} and type the key.", {
      address: `${withoutScheme(url ?? "")}/me`,
    });
    const wayIn = html`<div class="row key-qr">
        <img class="qr" alt=${_("QR code of your key")} src="/qr/me.svg?${query}" />
        <p class="grow">${where}</p>
      </div>
      ${network.chooser()}`;
    const replace = profile.class_name
      ? nothing
      : html`<button type="button" @click=${replaceKey}>${icon("restart")}${_("Replace the key")}</button>`;
    return html`<section class="panel stack">
      <h2>${_("Your key")}</h2>
      <p class="own-key" translate="no" data-key=${profile.key}>
        ${profile.key.split("-").map((group) => html`<span>${group}</span> `)}
      </p>
      <p class="soft">${_("It brings your progress to any device. Anyone who has it can play as you.")}</p>
      ${url ? wayIn : network.offer()}
      <div class="row">
        ${replace}
        <button type="button" @click=${remove}>${icon("door")}${_("Remove from this device")}</button>
      </div>
    </section>`;
  }

  function teachersCard() {
    return html`<section class="panel stack">
      <h2>${_("Your key")}</h2>
      <div class="row">
        <button type="button" @click=${() => showTeachersKey(undefined)}>
          ${icon("key")}${_("Your key")}
        </button>
        <button type="button" @click=${replaceKey}>${icon("restart")}${_("Replace the key")}</button>
        <a class="button" href="/classes">${_("Your classes")}</a>
      </div>
    </section>`;
  }

  function draw() {
    if (signal.aborted) return;
    if (!own)
      return showPage(problem ? html`<p class="panel problem" role="alert">${problem}</p>` : loading());
    showPage(
      html`<div class="columns">
        <div class="stack">
          ${movable.map(bringOffer)}${own.is_teacher ? teachersCard() : keyCard(own)}${keyForm()}
        </div>
        ${identity(own)}
      </div>`,
    );
  }

  ask({ type: "profile" });
  network.ask("GET");
  if (document.body.dataset.className)
    askOnce({ type: "profiles" }, signal).then((reply) => {
      if (reply.type === "profiles") movable = reply.profiles.filter(({ id }) => reply.movable.includes(id));
      draw();
    });
}
