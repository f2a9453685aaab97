// A teacher's classes, or with `?id=`, one of them, or with `?wall=`, their week on a wall.
/** @import { ClassList, ClassSummary, Message, PackName } from "../../net/protocol.js" */
/** @import { Week } from "./class-table.js" */
import { askOnce } from "../../net/ask-once.js";
import { changePlayer } from "../../parts/people/switching.js";
import { beforeLeavingProfile, showTeachersKey } from "../../parts/people/teachers-key.js";
import { packPicker } from "../../parts/setup/pack-picker.js";
import { huddle } from "../../parts/stage/pictures.js";
import { newLink } from "../../ui/connection.js";
import { html, icon, inputById, nothing } from "../../ui/dom.js";
import { go, showAddress } from "../../ui/navigation.js";
import { loading, problemPage, showPage } from "../../ui/page.js";
import { _, dayName, ngettext } from "../../ui/text.js";
import { ClassPage } from "./class-page.js";
import { classTable, expiry, linesOf, sizeAndPack, tableAddress, weekIn, weekNames } from "./class-table.js";
import { noteOwnName, ownNameField, showInvite } from "./colleagues.js";
import { DeletedShelf } from "./deleted.js";
import { problemLine } from "./pupils.js";
import { RegisterBox } from "./register-box.js";
import { openSchoolWall } from "./school-wall.js";

/** @param {AbortSignal} signal */
export async function open(signal) {
  const query = new URLSearchParams(location.search);
  const [id, invitation] = [query.get("id"), query.get("invitation")];
  showPage(loading());
  if (id) return void new ClassPage(id, signal);
  if (invitation) return showInvitation(invitation, signal);
  if (query.has("wall")) return openSchoolWall(weekIn(query.get("wall")), signal);
  const week = weekIn(query.get("week"));
  const reply = await askOnce({ type: "classes", week }, signal, newLink);
  if (reply.type === "classes") showClasses(reply, week, signal);
  else if (reply.type === "error") showPage(problemPage(reply.message));
  if (reply.type === "classes" && query.has("first")) {
    showAddress("/classes");
    showTeachersKey(reply.classes[0]?.id);
  }
}

/**
 * Go on to a class that has just become hers, or for several, to the table of them.
 * @param {Message} request @param {AbortSignal} signal @returns {Promise<string>} why not
 */
async function gainClass(request, signal, areSeveral = false) {
  const reply = await askOnce(request, signal);
  if (reply.type !== "class") return reply.type === "error" ? reply.message : "";
  const isFirst = !("teacher" in document.body.dataset);
  document.body.dataset.teacher = "";
  if (reply.class.own_name) noteOwnName(reply.class.own_name);
  const query = { ...(!areSeveral && { id: reply.class.id }), ...(isFirst && { first: "1" }) };
  go(`/classes?${new URLSearchParams(query)}`, request.type === "accept_invitation" ? "replace" : "push");
  return "";
}

/** @param {string} invitation @param {AbortSignal} signal */
async function showInvitation(invitation, signal) {
  const reply = await askOnce({ type: "invitation", invitation }, signal);
  if (reply.type !== "invitation") return showPage(problemPage(reply.type === "error" ? reply.message : ""));
  if (reply.is_own) return go("/classes", "replace");
  const { sender, classes, own_name: ownName } = reply;
  const n = classes.length;
  let isSending = false;
  /** @param {Event} event */
  const accept = async (event) => {
    event.preventDefault();
    if (isSending) return;
    isSending = true;
    const name = inputById("own-name").value;
    const problem = await gainClass({ type: "accept_invitation", invitation, own_name: name }, signal, n > 1);
    isSending = false;
    if (problem) draw(problem);
  };
  const title = ngettext(
    "{name} is sharing {n} class with you",
    "{name} is sharing {n} classes with you",
    n,
    {
      name: sender ?? _("A colleague"),
    },
  );
  const whose = _("You accept as the player {name} on this device. Not you? Switch player first.", {
    name: document.body.dataset.name ?? "",
  });
  /** @param {string} [problem] */
  const draw = (problem) =>
    showPage(
      html`<form class="panel stack narrow invited" @submit=${accept}>
        <span class="emblem">${icon("people")}</span>
        <h2>${title}</h2>
        <ul class="offered" translate="no">
          ${classes.map((name) => html`<li><bdi>${name}</bdi></li>`)}
        </ul>
        ${ownNameField(ownName)} ${problemLine(problem)}
        <button class="primary large">${n > 1 ? _("Open the classes") : _("Open the class")}</button>
        <p class="soft">
          ${ownName ? whose : nothing}
          <a href="/me?teacher" ?hidden=${"teacher" in document.body.dataset}
            >${_("Have classes already? Sign in with your key, then open this link again.")}</a
          >
        </p>
      </form>`,
    );
  draw();
}

/** @param {ClassSummary} summary */
const tile = (summary) =>
  html`<a class="tile" href="/classes?id=${summary.id}">
    ${huddle(summary.faces)}
    <span class="words">
      <b><bdi translate="no">${summary.name}</bdi></b
      ><span>${sizeAndPack(summary)}</span>
      <strong>${expiry(summary)}</strong>
    </span>
  </a>`;

/** It stands open when one of them is soon to be deleted. @param {ClassSummary[]} classes */
function shelf(classes) {
  const rows = classes.flatMap((each) =>
    each.put_away
      ? html`<li>
          <a class="grow" href="/classes?id=${each.id}&tab=pupils">
            <b><bdi translate="no">${each.name}</bdi></b>
            <small>${sizeAndPack(each)} · ${_("Put away on {day}.", { day: dayName(each.put_away) })}</small>
          </a>
          <strong>${expiry(each)}</strong>
        </li>`
      : [],
  );
  if (!rows.length) return nothing;
  return html`<details class="put-away" ?open=${classes.some((each) => each.put_away && expiry(each))}>
    <summary>${ngettext("{n} class put away", "{n} classes put away", rows.length)}</summary>
    <ul class="rows">
      ${rows}
    </ul>
  </details>`;
}

/** @param {ClassList} list @param {Week} week @param {AbortSignal} signal */
function showClasses(list, week, signal) {
  const days = list.kept_days;
  let isAdding = false;
  const deleted = new DeletedShelf(() => load(week), signal);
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

  /** @param {Week} chosen */
  async function load(chosen) {
    const reply = await askOnce({ type: "classes", week: chosen }, signal);
    if (signal.aborted) return;
    if (reply.type === "classes") [list, week] = [reply, chosen];
    showAddress(tableAddress(week));
    draw();
  }

  function inUse() {
    const lines = linesOf(list);
    if (lines.length < 2) return html`<div class="tiles class-tiles">${lines.map(tile)}</div>`;
    const weeks = weekNames().map(
      ([each, name]) =>
        html`<button type="button" aria-pressed=${each === week} @click=${() => load(each)}>${name}</button>`,
    );
    return html`<div class="panel stack school">
      <div class="row">
        <div class="choices">${weeks}</div>
        <a class="button" href="/classes?wall=${week}" ?hidden=${!lines.some(({ pupils }) => pupils)}
          >${icon("screen")}${_("Show on a wall")}</a
        >
      </div>
      ${classTable(lines)}
    </div>`;
  }

  function draw() {
    if (signal.aborted) return;
    const { classes } = list;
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
    const owned = linesOf(list).filter((each) => each.is_owner);
    const invite = () => showInvite(owned, [], list.own_name, () => load(week));
    const own = html`<h2 class="title">${_("Your classes")}</h2>
      ${inUse()}
      <div class="row">
        ${addButton}
        <button type="button" ?hidden=${owned.length < 2} @click=${invite}>
          ${icon("link")}${_("Share with a colleague")}
        </button>
        <button type="button" @click=${() => showTeachersKey(classes[0]?.id)}>
          ${icon("key")}${_("Your key")}
        </button>
        <button type="button" @click=${signOut}>${icon("door")}${_("Sign out of this device")}</button>
      </div>
      ${shelf(list.classes)}`;
    // With only a deleted class she still has her key and her way out, until she asks for the form.
    const hasOwn = classes.length > 0 || (list.deleted > 0 && !isAdding);
    showPage(
      html`<section class="stage classes">
        ${hasOwn ? own : nothing}${isAdding || !hasOwn ? form() : nothing}${deleted.draw(list.deleted)}
      </section>`,
    );
  }

  draw();
}
