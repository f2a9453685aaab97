// A link for somebody on another device, which `localhost` would be no use to.
import { askOnce } from "../net/ask-once.js";
import { copy } from "../ui/copy.js";
import { closeDialog, onDialogClosed, showDialog } from "../ui/dialog.js";
import { html, icon, nothing } from "../ui/dom.js";
import { inputOf } from "../ui/fields.js";
import { _, ngettext } from "../ui/text.js";
import { Network } from "./network.js";

/** @param {string} title @param {string} path @param {string} about */
export function showLink(title, path, about) {
  let isOpen = true;
  const network = new Network(draw);
  function draw() {
    const link = (network.url ?? location.origin) + path;
    const select = (/** @type {Event} */ event) => inputOf(event).select();
    if (!isOpen) return;
    showDialog(
      title,
      html`<p>${about}</p>
        <div class="row ends">
          <label class="grow"
            >${_("Link")}<input id="shared-link" readonly .value=${link} @focus=${select}
          /></label>
          <button type="button" class="primary" @click=${(/** @type {Event} */ event) => copy(link, event)}>
            ${icon("link")}${_("Copy link")}
          </button>
        </div>
        ${network.url ? network.chooser() : network.known ? network.offer() : nothing}`,
    );
  }
  closeDialog();
  draw();
  onDialogClosed(() => (isOpen = false));
  network.ask("GET");
}

/** @param {string} game the mode whose run has just been finished @param {string} [about] which game of it */
export async function challengeAFriend(game, about) {
  const reply = await askOnce({ type: "challenge", game, about });
  if (reply.type === "challenge") showChallengeLink(reply.challenge, reply.kept_days);
  else if (reply.type === "error") showDialog(_("Challenge a friend"), html`<p>${reply.message}</p>`);
}

/** @param {string} challenge @param {number} days */
export function showChallengeLink(challenge, days) {
  const about = ngettext(
    "They play the same hands, with your run alongside. Open the link yourself to see how they did. It lasts {n} day.",
    "They play the same hands, with your run alongside. Open the link yourself to see how they did. It lasts {n} days.",
    days,
  );
  showLink(_("Challenge a friend"), `/challenge?id=${challenge}`, about);
}

/** @param {string} game @param {string} [about] */
export const challengeButton = (game, about) =>
  html`<button type="button" @click=${() => challengeAFriend(game, about)}>
    ${icon("people")}${_("Challenge a friend")}
  </button>`;
