// A player's own name, face and key.
/** @import { Message, OwnProfile, Someone } from "../../net/protocol.js" */
import { askOnce } from "../../net/ask-once.js";
import { openLookup } from "../../net/lookup.js";
import { Network } from "../../parts/network.js";
import { facePicker } from "../../parts/people/face-picker.js";
import { changePlayer } from "../../parts/people/switching.js";
import { animal, ownPlayer, showOwnFace } from "../../ui/animal.js";
import { confirmThen } from "../../ui/confirm.js";
import { newLink } from "../../ui/connection.js";
import { announce, html, inputById, nothing } from "../../ui/dom.js";
import { tellOtherTabs } from "../../ui/other-tabs.js";
import { loading, showPage } from "../../ui/page.js";
import { _ } from "../../ui/text.js";
import { bringOffer } from "./bringing.js";
import { keyPanel } from "./key-panel.js";
import { keyForm, signInStage } from "./signing-in.js";

/** @param {{ leadsWithSignIn: boolean }} layout @param {AbortSignal} signal */
export function showOwn({ leadsWithSignIn }, signal) {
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
      { whose: ownPlayer() },
    );

  /** The key on the page may have been replaced from another tab. */
  async function remove() {
    const reply = await askOnce({ type: "profile" }, signal);
    if (reply.type === "profile") confirmRemoval(reply);
  }

  /** @param {OwnProfile} profile */
  const confirmRemoval = ({ key, name, face, class_name: className }) =>
    confirmThen(
      _("Remove from this device"),
      className
        ? _("Your progress is kept. Your card brings it back.")
        : _("Your progress is kept, but only this key can bring it back: {key}", { key }),
      async () => {
        const profile = document.body.dataset.profile ?? "";
        problem = (await changePlayer({ type: "remove_profile", profile }, "/")) ?? "";
        draw();
      },
      { whose: { name, face } },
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

  function panels() {
    if (!own) return problem ? html`<p class="panel problem" role="alert">${problem}</p>` : loading();
    const key = keyPanel(own, { network, keysSeen, replace: replaceKey, remove });
    return html`<div class="columns">
      <div class="stack">${movable.map(bringOffer)}${key}${leadsWithSignIn ? nothing : keyForm()}</div>
      ${identity(own)}
    </div>`;
  }

  function draw() {
    if (signal.aborted) return;
    if (!leadsWithSignIn) return showPage(panels());
    showPage(
      html`<div class="stack">
        ${signInStage()}
        <h2 class="divider">${_("Playing here now: {name}", ownPlayer())}</h2>
        ${panels()}
      </div>`,
    );
  }

  draw();
  ask({ type: "profile" });
  network.ask("GET");
  network.follow(signal);
  if (document.body.dataset.className)
    askOnce({ type: "profiles" }, signal).then((reply) => {
      if (reply.type === "profiles") movable = reply.profiles.filter(({ id }) => reply.movable.includes(id));
      draw();
    });
}
