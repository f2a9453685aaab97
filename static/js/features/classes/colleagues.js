// A class's teachers: their names, inviting one, and handing the class over.
/** @import { ClassSummary, Someone } from "../../net/protocol.js" */
/** @import { ClassPage } from "./class-page.js" */
import { askOnce } from "../../net/ask-once.js";
import { showLink } from "../../parts/share-link.js";
import { animal, ownFace } from "../../ui/animal.js";
import { confirmThen } from "../../ui/confirm.js";
import { closeDialog, onDialogClosed, showDialog } from "../../ui/dialog.js";
import { html, icon, inputById, nothing } from "../../ui/dom.js";
import { go } from "../../ui/navigation.js";
import { _, ngettext } from "../../ui/text.js";
import { replaceCards } from "./new-cards.js";
import { problemLine } from "./pupils.js";
import { several } from "./several.js";

/** @param {string | null} name */
export const ownNameField = (name) =>
  html`<label>
    ${_("Your name, for your colleagues")}
    <input id="own-name" required maxlength="24" autocomplete="off" value=${name ?? ""} />
  </label>`;

/** For the menu, which has the name that the page was loaded with. @param {string} name */
export const noteOwnName = (name) => void (document.body.dataset.name = name);

/**
 * @param {Pick<ClassSummary, "id" | "name">[]} owned @param {string[]} chosen
 * @param {string | null} ownName @param {() => void} named called once her name is saved
 */
export function showInvite(owned, chosen, ownName, named) {
  const classes = new Set(chosen);
  let [problem, isSending, isOpen] = ["", false, true];

  /** @param {Event} event */
  async function invite(event) {
    event.preventDefault();
    if (isSending || !classes.size) return;
    isSending = true;
    const [first, ...also] = classes;
    const name = inputById("own-name").value;
    const reply = await askOnce({ type: "invite_colleague", class: first, also, own_name: name });
    isSending = false;
    if (reply.type === "class") {
      noteOwnName(reply.class.own_name ?? name);
      named();
    }
    if (!isOpen) return;
    if (reply.type !== "class") {
      problem = reply.type === "error" ? reply.message : "";
      return draw();
    }
    const about = ngettext(
      "The first person to accept this link can see and run {n} class of yours. It lasts a week. Keep it from pupils.",
      "The first person to accept this link can see and run {n} classes of yours. It lasts a week. Keep it from pupils.",
      also.length + 1,
    );
    showLink(_("Share with a colleague"), `/classes?invitation=${reply.invitation}`, about);
  }

  function draw() {
    showDialog(
      _("Share with a colleague"),
      html`<form class="stack" @submit=${invite}>
        ${ownNameField(ownName)}
        ${owned.length > 1 ? several(_("Which classes?"), owned, classes, draw) : nothing}
        ${problemLine(problem)}
        <button class="primary" aria-disabled=${!classes.size}>${icon("link")}${_("Make the link")}</button>
      </form>`,
    );
  }

  closeDialog();
  draw();
  onDialogClosed(() => (isOpen = false));
  if (!ownName) inputById("own-name").focus();
}

/** @param {ClassPage} page @param {(problem?: string) => void} back @param {string} [problem] */
function showOwnName(page, back, problem) {
  /** @param {Event} event */
  async function save(event) {
    event.preventDefault();
    const reply = await askOnce({ type: "edit_profile", name: inputById("own-name").value });
    if (reply.type === "error") return showOwnName(page, back, reply.message);
    if (reply.type === "profile") noteOwnName((page.view.own_name = reply.name));
    back();
  }
  showDialog(
    _("Your name"),
    html`<form class="stack" @submit=${save}>
      ${ownNameField(page.view.own_name)} ${problemLine(problem)}
      <button class="primary">${_("Rename")}</button>
    </form>`,
  );
  inputById("own-name").focus();
}

/** @param {ClassPage} page @param {Someone} colleague @param {(problem?: string) => void} back */
function confirmTakingAccessBack(page, colleague, back) {
  const warning = _(
    "{name} will no longer see this class, but could still sign in with a pupil's card. New cards stop that. You will need to print them.",
    { name: colleague.name },
  );
  /** @param {() => void} onward */
  const takeBack = (onward) => async () => {
    const reply = await page.change({ type: "remove_colleague", teacher: colleague.id });
    if (reply.type === "error") back(reply.message);
    else onward();
  };
  confirmThen(_("Take access back"), warning, takeBack(back), {
    whose: colleague,
    further: { label: _("Take it back and replace all the cards"), run: takeBack(() => replaceCards(page)) },
  });
}

/** @param {ClassPage} page @param {Someone} colleague @param {(problem?: string) => void} back */
function confirmHandingOver(page, colleague, back) {
  const warning = _(
    "{name} will own {class}, and alone can move its pupils, share it or delete it. You go on teaching it. Only {name} can hand it back.",
    { name: colleague.name, class: page.view.name },
  );
  const handOver = async () => {
    const reply = await page.change({ type: "hand_over", teacher: colleague.id });
    back(reply.type === "error" ? reply.message : undefined);
  };
  confirmThen(_("Hand over"), warning, handOver, { whose: colleague });
}

/**
 * Go to the list, after a class has ceased to be hers.
 * @param {{ type: "delete_class", for_good: boolean } | { type: "leave_class" }} request
 * @param {ClassPage} page
 */
export async function partWith(request, { id, view }) {
  const reply = await askOnce({ ...request, class: id });
  if (reply.type === "error") return showDialog(view.name, problemLine(reply.message));
  if (reply.type === "classes" && !reply.classes.length && !reply.deleted)
    delete document.body.dataset.teacher;
  go("/classes", "replace");
}

/** @param {ClassPage} page @param {(problem?: string) => void} back draws the dialog that this is in */
export function teachersOf(page, back) {
  const { name, colleagues, owner, is_owner: isOwner, own_name: ownName } = page.view;
  if (!colleagues.length) return nothing;
  /** @param {string} label @param {() => void} run */
  const button = (label, run) => html`<button type="button" @click=${run}>${label}</button>`;
  /** @param {Omit<Someone, "id">} teacher @param {string} role @param {unknown} buttons */
  const row = (teacher, role, buttons) =>
    html`<li>
      ${animal(teacher.face)}
      <span class="grow"><bdi translate="no">${teacher.name}</bdi><small>${role}</small></span>
      <span class="row">${buttons}</span>
    </li>`;
  const leave = () =>
    confirmThen(
      _("Leave the class"),
      _("You will no longer see {class}, unless its owner invites you again.", { class: name }),
      () => partWith({ type: "leave_class" }, page),
    );
  const own = row(
    { name: ownName ?? document.body.dataset.name ?? "", face: ownFace() },
    isOwner ? _("You, its owner") : _("You"),
    [
      button(ownName ? _("Change your name") : _("Give your name"), () => showOwnName(page, back)),
      isOwner ? nothing : button(_("Leave the class"), leave),
    ],
  );
  /** @param {Someone} teacher */
  const ownersButtons = (teacher) => [
    button(_("Hand over"), () => confirmHandingOver(page, teacher, back)),
    button(_("Take access back"), () => confirmTakingAccessBack(page, teacher, back)),
  ];
  const others = colleagues.map((each) =>
    row(each, each.id === owner ? _("Its owner") : "", isOwner ? ownersButtons(each) : nothing),
  );
  return html`<h3>${_("Its teachers")}</h3>
    <ul class="rows teachers">
      ${own}${others}
    </ul>`;
}
