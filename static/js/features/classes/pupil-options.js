// What can be done for one pupil.
/** @import { Group, PupilView } from "../../net/protocol.js" */
/** @import { Change, ClassPage } from "./class-page.js" */
import { packSetup } from "../../core/setup.js";
import { confirmThen } from "../../ui/confirm.js";
import { closeDialog, showDialog } from "../../ui/dialog.js";
import { html, icon, inputById, nothing } from "../../ui/dom.js";
import { choice } from "../../ui/fields.js";
import { packName } from "../../ui/packs.js";
import { _ } from "../../ui/text.js";
import { packButton, showPupilsPack } from "./class-pack.js";
import { confirmDeleting } from "./deleting.js";
import { showMove } from "./move-pupil.js";

/** They say nothing about a pack with hands of its own. @param {PupilView} pupil */
export const hasTricks = ({ pack }) => !pack || !packSetup(pack).dealing.pack;

/** @returns {Record<Group, string>} */
export const groupNames = () => ({ support: _("Support"), core: _("Core"), stretch: _("Stretch") });

/** @param {string | undefined} problem */
export const problemLine = (problem) =>
  problem ? html`<p class="problem" role="alert">${problem}</p>` : nothing;

/** @param {ClassPage} page @param {string} id @param {{ problem?: string, hasNewCard?: boolean }} [news] */
export function showPupilOptions(page, id, { problem, hasNewCard } = {}) {
  const pupil = page.view.pupils.find((each) => each.id === id);
  if (!pupil) return closeDialog();
  /** @param {Omit<Extract<Change, { type: "edit_pupil" }>, "type" | "pupil">} changes */
  const edit = async (changes) => {
    const reply = await page.change({ type: "edit_pupil", pupil: id, ...changes });
    showPupilOptions(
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
    confirmDeleting(
      _("Delete this pupil"),
      _(
        "{name}, their card and all their play are deleted. For 30 days you can bring them back, from Your classes.",
        { name: pupil.name },
      ),
      pupil.name,
      (forGood) => page.changeOrSay({ type: "delete_pupil", pupil: id, for_good: forGood }),
      pupil,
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
  const revealGroups = () => {
    page.showsGroups = true;
    showPupilOptions(page, id);
  };
  const showGroup = html`<button type="button" @click=${revealGroups}>
    ${icon("people")}${_("Show groups (not on a projector)")}
  </button>`;
  const others = isOwner ? page.view.others : [];
  const move = choice(
    _("Move to"),
    others.map((each, at) => [at, each.name]),
    -1,
    (at) => showMove(page, pupil, others[at]),
  );
  const usual = page.view.pack;
  const putBack = html`<button type="button" @click=${() => edit({ pack: usual })}>
    ${icon("undo")}${_("Back to the class's: {pack}", { pack: packName(usual) })}
  </button>`;
  const choosePack = () =>
    showPupilsPack(page, { ...pupil, name: page.names.of(pupil) }, () => showPupilOptions(page, id));
  const level = html`${problemLine(problem)} ${page.showsGroups ? group : showGroup}
    <div class="row">${packButton(pupil.pack, choosePack)}${pupil.pack === usual ? nothing : putBack}</div>`;
  if (page.names.areHidden) {
    const why = _("Show names to rename, move or delete this pupil, or to print for them.");
    return showDialog(
      page.names.of(pupil),
      html`${level}
        <p class="soft">${why}</p>`,
    );
  }
  showDialog(
    pupil.name,
    html`<form class="row ends" @submit=${rename}>
        <label class="grow">${_("Name")}<input id="pupil-name" maxlength="40" value=${pupil.name} /></label>
        <button>${_("Rename")}</button>
      </form>
      ${level}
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
      ${others.length ? move : nothing}`,
  );
}
