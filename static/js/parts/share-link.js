// A link for somebody on another device, which `localhost` would be no use to.
/** @import { ChallengeLink, OwnProfile } from "../net/protocol.js" */
import { askOnce } from "../net/ask-once.js";
import { animal } from "../ui/animal.js";
import { copy } from "../ui/copy.js";
import { closeDialog, onDialogClosed, showDialog } from "../ui/dialog.js";
import { html, icon, inputById, nothing } from "../ui/dom.js";
import { choice, inputOf } from "../ui/fields.js";
import { _, duration, ngettext } from "../ui/text.js";
import { Network } from "./network.js";

/**
 * @param {string} title
 * @param {() => { above: unknown, path?: string }} content asked again at each drawing
 * @returns {() => void} draws it again, unless it has been closed
 */
function openSheet(title, content) {
  let isOpen = true;
  const network = new Network(draw);
  function draw() {
    if (!isOpen) return;
    const { above, path } = content();
    showDialog(title, html`${above}${path ? linkRow(path, network) : nothing}`);
  }
  closeDialog();
  draw();
  onDialogClosed(() => (isOpen = false));
  network.ask("GET");
  return draw;
}

/** @param {string} path @param {Network} network */
function linkRow(path, network) {
  const link = (network.url ?? location.origin) + path;
  const select = (/** @type {Event} */ event) => inputOf(event).select();
  return html`<div class="row ends">
      <label class="grow"
        >${_("Link")}<input id="shared-link" readonly .value=${link} @focus=${select}
      /></label>
      <button type="button" class="primary" @click=${(/** @type {Event} */ event) => copy(link, event)}>
        ${icon("link")}${_("Copy link")}
      </button>
    </div>
    ${network.url ? network.chooser() : network.known ? network.offer() : nothing}`;
}

/** @param {string} title @param {string} path @param {string} about */
export function showLink(title, path, about) {
  openSheet(title, () => ({ above: html`<p>${about}</p>`, path }));
}

/** The name that a challenge shows, and the way to change it. @param {() => void} draw */
function senderName(draw) {
  /** @type {OwnProfile | undefined} */
  let own;
  let problem = "";
  /** @param {Parameters<typeof askOnce>[0]} question */
  async function ask(question) {
    const reply = await askOnce(question);
    if (reply.type === "profile") own = reply;
    problem = reply.type === "error" ? reply.message : "";
    draw();
  }
  /** @param {Event} event */
  function rename(event) {
    event.preventDefault();
    ask({ type: "edit_profile", name: inputById("sender-name").value });
  }
  const form = () =>
    html`<form class="row ends" @submit=${rename}>
      <label class="grow"
        >${_("Your name")}<input id="sender-name" maxlength="24" autocomplete="off" @change=${rename}
      /></label>
      <button>${_("Rename")}</button>
    </form>`;
  ask({ type: "profile" });
  return () =>
    own &&
    html`<p class="row" role="status">
        ${animal(own.face)}<b
          >${_("They will see: “{words}”", { words: _("{name} challenges you", { name: own.name }) })}</b
        >
      </p>
      ${own.class_name ? nothing : form()}
      <p role="alert" ?hidden=${!problem}>${problem}</p>`;
}

/** @param {number} days */
const aboutChallenge = (days) =>
  ngettext(
    "They play the same hands, with your run alongside. Open the link yourself to see how they did. It lasts {n} day.",
    "They play the same hands, with your run alongside. Open the link yourself to see how they did. It lasts {n} days.",
    days,
  );

/** @param {ChallengeLink} made */
function toBeat({ pace, total }) {
  const values = { n: pace.length, total, time: duration(pace.at(-1) ?? 0) };
  return html`<p>
    <b>${_("To beat: {n} of {total} in {time}.", values)}</b> ${_("Only first tries on your own count.")}
  </p>`;
}

/**
 * The one sheet for sending hands to a friend: as they are, or as a challenge.
 * @param {{ path?: string, game?: string, about?: string, asChallenge?: boolean }} what
 *   `game` is a mode with a finished run, and `about` says which game of it
 */
export function showShare({ path, game, about, asChallenge = false }) {
  /** @type {Awaited<ReturnType<typeof askOnce>> | undefined} */
  let reply;
  /** @type {(() => unknown) | undefined} */
  let sender;
  const draw = openSheet(_("Share"), () => {
    /** @type {[boolean, string][]} */
    const kinds = [
      [false, _("Just the cards")],
      [true, _("Challenge a friend")],
    ];
    const kind = path && game ? choice(_("What to send"), kinds, asChallenge, choose) : nothing;
    const { words, link } = asChallenge
      ? challenge()
      : { words: html`<p>${_("They get the same cards and rules, and no answers.")}</p>`, link: path };
    return { above: html`${kind}${words}`, path: link };
  });

  function challenge() {
    if (reply?.type === "error") return { words: html`<p role="alert">${reply.message}</p>` };
    // All at once, so that the link does not move under a finger.
    if (reply?.type !== "challenge" || !sender?.()) return { words: nothing };
    const words = html`${toBeat(reply)}
      <p>
        ${aboutChallenge(reply.kept_days)}
        <a href="/challenge?id=${reply.challenge}">${_("Watch for results")}</a>
      </p>
      ${sender()}`;
    return { words, link: `/challenge?id=${reply.challenge}` };
  }

  /** A challenge is made only once it is asked for. @param {boolean} isChallenge */
  async function choose(isChallenge) {
    asChallenge = isChallenge;
    draw();
    if (!isChallenge || !game || sender) return;
    sender = senderName(draw);
    reply = await askOnce({ type: "challenge", game, about });
    draw();
  }

  choose(asChallenge);
}

/** @param {string} challenge @param {number} days */
export function showSentChallenge(challenge, days) {
  const sender = senderName(() => draw());
  const draw = openSheet(_("Share"), () => ({
    above: html`<p>${aboutChallenge(days)}</p>
      ${sender()}`,
    path: `/challenge?id=${challenge}`,
  }));
}

/** @param {string} game @param {string} [path] of the same hands, with no race @param {string} [about] */
export const challengeButton = (game, path, about) =>
  html`<button type="button" @click=${() => showShare({ game, path, about, asChallenge: true })}>
    ${icon("people")}${_("Challenge a friend")}
  </button>`;
