// A class's pupils, and what can be done for one.
/** @import { Group, PupilView } from "../../net/protocol.js" */
/** @import { Change, ClassPage } from "./class-page.js" */
import { animal } from "../../ui/animal.js";
import { confirmThen } from "../../ui/confirm.js";
import { closeDialog, onDialogClosed, showDialog } from "../../ui/dialog.js";
import { html, icon, inputById, nothing } from "../../ui/dom.js";
import { choice, toggle } from "../../ui/fields.js";
import { _ } from "../../ui/text.js";
import { PupilListBox } from "./pupil-list.js";

/** @returns {Record<Group, string>} */
export const groupNames = () => ({ support: _("Support"), core: _("Core"), stretch: _("Stretch") });

/** @param {string | undefined} problem */
export const problemLine = (problem) =>
  problem ? html`<p class="problem" role="alert">${problem}</p>` : nothing;

/** @param {ClassPage} page @param {string} id @param {{ problem?: string, hasNewCard?: boolean }} [news] */
function showPupil(page, id, { problem, hasNewCard } = {}) {
  const pupil = page.view.pupils.find((each) => each.id === id);
  if (!pupil) return closeDialog();
  /** @param {Omit<Extract<Change, { type: "edit_pupil" }>, "type" | "pupil">} changes */
  const edit = async (changes) => {
    const reply = await page.change({ type: "edit_pupil", pupil: id, ...changes });
    showPupil(
      page,
      id,
      reply.type === "error" ? { problem: reply.message } : { hasNewCard: changes.new_card },
    );
  };
  const rename = (/** @type {Event} */ event) => {
    event.preventDefault();
    edit({ name: inputById("pupil-name").value });
  };
  const remove = () =>
    confirmThen(
      _("Delete this pupil"),
      _("{name}, their card and all their play are deleted. This cannot be undone.", { name: pupil.name }),
      () => page.changeOrSay({ type: "delete_pupil", pupil: id }),
      { whose: pupil },
    );
  const replaceCard = () =>
    confirmThen(
      _("Replace a lost card"),
      _("The old card stops working, and {name} is signed out everywhere. Their progress stays.", {
        name: pupil.name,
      }),
      () => edit({ new_card: true }),
      { whose: pupil },
    );
  const { is_owner: isOwner } = page.view;
  const removeButton = html`<button type="button" @click=${remove}>
    ${icon("bin")}${_("Delete this pupil")}
  </button>`;
  const groups = /** @type {[Group | "suggested", string][]} */ (Object.entries(groupNames()));
  groups.push(["suggested", _("As suggested")]);
  const group = choice(_("Group"), groups, pupil.is_group_chosen ? pupil.group : "suggested", (to) =>
    edit({ group: to }),
  );
  /** @type {[string, string][]} */
  const others = (isOwner ? page.view.others : []).map((each) => [each.id, each.name]);
  showDialog(
    pupil.name,
    html`<form class="row ends" @submit=${rename}>
        <label class="grow">${_("Name")}<input id="pupil-name" maxlength="40" value=${pupil.name} /></label>
        <button>${_("Rename")}</button>
      </form>
      ${problemLine(problem)} ${page.showsGroups ? group : nothing}
      <div class="more">
        <a class="button" target="_blank" href=${page.paper("parents", { pupil: id })}
          >${icon("chart")}${_("Page for parents")}</a
        >
        <a
          class="button ${hasNewCard ? "primary" : ""}"
          target="_blank"
          href=${page.paper("cards", { pupil: id })}
        >
          ${icon("print")}${_("Print the card")}
        </a>
        <button type="button" @click=${replaceCard}>${icon("key")}${_("Replace a lost card")}</button>
        ${isOwner ? removeButton : nothing}
      </div>
      <p role="status" ?hidden=${!hasNewCard}>${_("The old card no longer works. Print the new one.")}</p>
      ${others.length ? choice(_("Move to"), others, "", (to) => edit({ move_to: to })) : nothing}`,
  );
}

/** @param {ClassPage} page */
function showAddPupils(page) {
  const closed = new AbortController();
  const box = new PupilListBox(() => closed.signal.aborted || draw(), closed.signal);
  let isSending = false;
  const add = async (/** @type {Event} */ event) => {
    event.preventDefault();
    if (isSending) return;
    isSending = true;
    const reply = await page.change({ type: "add_pupils", ...box.list });
    isSending = false;
    if (reply.type === "error") draw(reply.message);
    else closeDialog();
  };
  /** @param {string} [problem] */
  function draw(problem) {
    showDialog(
      _("Add pupils"),
      html`<form class="stack" @submit=${add}>
        ${box.draw()}${problemLine(problem)}<button class="primary">${_("Add pupils")}</button>
      </form>`,
    );
  }
  draw();
  onDialogClosed(() => closed.abort());
}

/** @param {ClassPage} page */
export function pupilsTab(page) {
  /** @param {PupilView} pupil */
  const button = ({ id, name, face, group }) =>
    html`<li>
      <button type="button" @click=${() => showPupil(page, id)}>
        ${animal(face)}<bdi translate="no">${name}</bdi>
        ${page.showsGroups ? html`<small>${groupNames()[group]}</small>` : nothing}
      </button>
    </li>`;
  const setGroups = (/** @type {boolean} */ on) => {
    page.showsGroups = on;
    page.draw();
  };
  return html`<div class="row">
      <a class="button primary" target="_blank" href=${page.paper("cards")}
        >${icon("print")}${_("Sign-in cards")}</a
      >
      <button type="button" @click=${() => showAddPupils(page)}>${icon("plus")}${_("Add pupils")}</button>
      ${toggle(_("Show groups (not on a projector)"), page.showsGroups, setGroups)}
    </div>
    <ul class="pupils">
      ${page.view.pupils.map(button)}
    </ul>`;
}
