// Bringing a profile to this device by its key.
import { askOnce } from "../../net/ask-once.js";
import { startAfresh } from "../../parts/people/switching.js";
import { beforeLeavingProfile } from "../../parts/people/teachers-key.js";
import { animal } from "../../ui/animal.js";
import { closeDialog } from "../../ui/dialog.js";
import { byId, html, icon, inputById, nothing } from "../../ui/dom.js";
import { showPage } from "../../ui/page.js";
import { _ } from "../../ui/text.js";

/** @param {string} problem */
const complain = (problem) => (byId("key-problem").textContent = problem);

/** @param {string} key */
async function signIn(key) {
  const body = new URLSearchParams({ key });
  const response = await fetch("/me", { method: "POST", body }).catch(() => null);
  closeDialog();
  if (response?.ok) return startAfresh(response.headers.get("X-Next") ?? "/");
  const page = new DOMParser().parseFromString((await response?.text()) ?? "", "text/html");
  complain(
    page.querySelector("main p")?.textContent ?? _("The server could not be reached. Nothing was changed."),
  );
}

/** @param {string} [problem] */
export function keyForm(problem = "") {
  /** @param {Event} event */
  const submit = (event) => {
    event.preventDefault();
    beforeLeavingProfile(() => signIn(inputById("typed-key").value));
  };
  return html`<form class="panel stack" @submit=${submit}>
    <div class="row ends">
      <label class="grow">
        ${_("Have a key from another device? Type it here.")}
        <input
          id="typed-key"
          maxlength="200"
          type=${location.search === "?teacher" ? "password" : "text"}
          autocomplete="off"
          autocapitalize="characters"
          autocorrect="off"
          spellcheck="false"
        />
      </label>
      <button>${icon("key")}${_("Sign in")}</button>
    </div>
    <p id="key-problem" class="problem" role="alert" .textContent=${problem}></p>
  </form>`;
}

/**
 * Opening a link changes nothing until the player says yes.
 * @param {string} key @param {AbortSignal} signal
 */
export async function askIfItIsYou(key, signal) {
  const reply = await askOnce({ type: "key_owner", key }, signal);
  if (reply.type !== "key_owner")
    return showPage(html`<div class="narrow">${keyForm(reply.type === "error" ? reply.message : "")}</div>`);
  const inClass = reply.class_name
    ? html`<p class="lead"><bdi>${reply.class_name}</bdi> · ${_("Your teacher can see your play.")}</p>`
    : nothing;
  showPage(
    html`<section class="stage is-it-you">
      <h2 class="lead">${_("Is this you?")}</h2>
      ${animal(reply.face)}
      <p class="title"><bdi translate="no">${reply.name}</bdi></p>
      ${inClass}
      <button type="button" class="primary large go" @click=${() => beforeLeavingProfile(() => signIn(key))}>
        ${icon("check")}${_("Yes, that is me")}
      </button>
      <a class="button" href="/">${_("No")}</a>
      <p id="key-problem" class="problem" role="alert"></p>
    </section>`,
  );
}
