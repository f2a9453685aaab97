// Bringing a profile to this device by its key.
import { askOnce } from "../../net/ask-once.js";
import { startAfresh } from "../../parts/people/switching.js";
import { beforeLeavingProfile } from "../../parts/people/teachers-key.js";
import { fan, huddle } from "../../parts/stage/pictures.js";
import { animal, ownAnimal } from "../../ui/animal.js";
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

/** @param {Event} event */
function submit(event) {
  event.preventDefault();
  beforeLeavingProfile(() => signIn(inputById("typed-key").value));
}

/** A teacher's screen may be on a wall. */
const isForTeacher = () => location.search === "?teacher";

const keyBox = () =>
  html`<input
    id="typed-key"
    required
    maxlength="200"
    type=${isForTeacher() ? "password" : "text"}
    placeholder="___ ___ ___ ___ ___"
    autocomplete="off"
    autocapitalize="characters"
    autocorrect="off"
    spellcheck="false"
  />`;

const problemLine = (problem = "") =>
  html`<p id="key-problem" class="problem" role="alert" .textContent=${problem}></p>`;

/** For a page that is about something else. */
export const keyForm = () =>
  html`<form class="panel stack" @submit=${submit}>
    <div class="row ends">
      <label class="grow">${_("Have a key from another device? Type it here.")}${keyBox()}</label>
      <button>${icon("key")}${_("Sign in")}</button>
    </div>
    ${problemLine()}
  </form>`;

/** @param {string} [problem] */
export const signInStage = (problem) =>
  html`<form class="stage signing-in" @submit=${submit}>
    ${isForTeacher() ? fan([null, null, null], "key") : huddle(["otter", "panda", "tiger"], "key")}
    <h2 class="title">
      <label for="typed-key">${isForTeacher() ? _("Type your key") : _("Type the key on your card")}</label>
    </h2>
    ${keyBox()}
    <button class="primary large go">${_("Sign in")}</button>
    ${problemLine(problem)}
  </form>`;

/** @param {string} [problem] */
export const signInPage = (problem) =>
  html`<div class="stage">
    ${signInStage(problem)}
    <a class="button" href="/me?own">${ownAnimal()}${_("Name, face and key")}</a>
  </div>`;

/**
 * Opening a link changes nothing until the player says yes.
 * @param {string} key @param {AbortSignal} signal
 */
export async function askIfItIsYou(key, signal) {
  const reply = await askOnce({ type: "key_owner", key }, signal);
  if (reply.type !== "key_owner") return showPage(signInPage(reply.type === "error" ? reply.message : ""));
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
      ${problemLine()}
    </section>`,
  );
}
