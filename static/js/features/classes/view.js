// A teacher's classes, or with `?id=`, one of them.
/** @import { ClassList, ClassSummary, Message, PackName } from "../../net/protocol.js" */
import { askOnce } from "../../net/ask-once.js";
import { changePlayer } from "../../parts/people/switching.js";
import { beforeLeavingProfile, showTeachersKey } from "../../parts/people/teachers-key.js";
import { packPicker } from "../../parts/setup/pack-picker.js";
import { huddle } from "../../parts/stage/pictures.js";
import { html, icon, inputById, nothing } from "../../ui/dom.js";
import { go, showAddress } from "../../ui/navigation.js";
import { packName } from "../../ui/packs.js";
import { loading, problemPage, showPage } from "../../ui/page.js";
import { _, ngettext } from "../../ui/text.js";
import { ClassPage } from "./class-page.js";
import { RegisterBox } from "./register-box.js";

/** @param {AbortSignal} signal */
export async function open(signal) {
  const query = new URLSearchParams(location.search);
  const [id, invitation] = [query.get("id"), query.get("invitation")];
  showPage(loading());
  if (id) return void new ClassPage(id, signal);
  if (invitation) return showInvitation(invitation, signal);
  const reply = await askOnce({ type: "classes" }, signal);
  if (reply.type === "classes") showClasses(reply, signal);
  else if (reply.type === "error") showPage(problemPage(reply.message));
}

/**
 * Go on to a class that has just become hers.
 * @param {Message} request @param {AbortSignal} signal @returns {Promise<string>} why not
 */
async function gainClass(request, signal) {
  const reply = await askOnce(request, signal);
  if (reply.type !== "class") return reply.type === "error" ? reply.message : "";
  const isFirst = !("teacher" in document.body.dataset);
  document.body.dataset.teacher = "";
  go(`/classes?id=${reply.class.id}${isFirst ? "&first=1" : ""}`);
  return "";
}

/** @param {string} invitation @param {AbortSignal} signal */
function showInvitation(invitation, signal) {
  showAddress("/classes");
  const accept = async () => {
    const problem = await gainClass({ type: "accept_invitation", invitation }, signal);
    if (problem) showPage(problemPage(problem));
  };
  const words = _(
    "A colleague is sharing a class with you. It will belong to the player {name} on this device.",
    {
      name: document.body.dataset.name ?? "",
    },
  );
  showPage(
    html`<section class="panel stack hero narrow">
      <p>${words}</p>
      <button type="button" class="primary large" @click=${accept}>${_("Open the class")}</button>
    </section>`,
  );
}

/** @param {ClassSummary} summary */
function tile({ id, name, pack, pupils, faces, days_left: left }) {
  const warning =
    left === null
      ? ""
      : ngettext("Deleted in {n} day unless it is used", "Deleted in {n} days unless it is used", left);
  return html`<a class="tile" href="/classes?id=${id}">
    ${huddle(faces)}
    <span class="words">
      <b><bdi translate="no">${name}</bdi></b
      ><span>${ngettext("{n} pupil", "{n} pupils", pupils)} · ${packName(pack)}</span>
      <strong>${warning}</strong>
    </span>
  </a>`;
}

/** @param {ClassList} list @param {AbortSignal} signal */
function showClasses({ classes, kept_days: days }, signal) {
  let isAdding = !classes.length;
  /** @type {PackName} */
  let pack = "full";
  const box = new RegisterBox(null, draw, signal);

  /** @param {Event} event */
  function create(event) {
    event.preventDefault();
    const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
    box.submit((names) =>
      gainClass(
        { type: "new_class", name: inputById("class-name").value, time_zone: zone, names, pack },
        signal,
      ),
    );
  }

  function form() {
    const name = html`<h2>${_("New class")}</h2>
      <label
        >${_("Its name")}<input id="class-name" required maxlength="40" placeholder="5A" autocomplete="off"
      /></label>`;
    const choose = (/** @type {PackName} */ chosen) => {
      pack = chosen;
      draw();
    };
    const packs = html`<fieldset class="class-packs">
      <legend>${_("The class's pack")}</legend>
      ${packPicker(pack, choose)}
    </fieldset>`;
    return html`<form class="panel stack new-class" @submit=${create}>
      ${box.draw(_("Make the class"), name, packs)}
      <p class="soft">
        ${_("It stays on this server, until you delete it or {days} days after its last use.", { days })}
        <a href="/me?teacher">${_("Had classes before? Sign in with your key.")}</a>
      </p>
    </form>`;
  }

  function draw() {
    if (signal.aborted) return;
    const add = () => {
      isAdding = true;
      draw();
      inputById("class-name").focus();
    };
    const profile = document.body.dataset.profile ?? "";
    const signOut = () => beforeLeavingProfile(() => changePlayer({ type: "remove_profile", profile }, "/"));
    const addButton = isAdding
      ? nothing
      : html`<button type="button" @click=${add}>${icon("plus")}${_("New class")}</button>`;
    const own = html`<h2 class="title">${_("Your classes")}</h2>
      <div class="tiles class-tiles">${classes.map(tile)}</div>
      <div class="row">
        ${addButton}
        <button type="button" @click=${() => showTeachersKey(classes[0].id)}>
          ${icon("key")}${_("Your key")}
        </button>
        <button type="button" @click=${signOut}>${icon("door")}${_("Sign out of this device")}</button>
      </div>`;
    showPage(
      html`<section class="stage classes">
        ${classes.length ? own : nothing}${isAdding ? form() : nothing}
      </section>`,
    );
  }

  draw();
}
