// What is rarely done to a class: renaming, sharing, putting away and deleting it.
/** @import { ClassPage } from "./class-page.js" */
import { showDialog } from "../../ui/dialog.js";
import { html, icon, inputById, nothing } from "../../ui/dom.js";
import { _ } from "../../ui/text.js";
import { partWith, showInvite, teachersOf } from "./colleagues.js";
import { confirmDeleting } from "./deleting.js";
import { confirmReplacingCards } from "./new-cards.js";
import { problemLine } from "./pupils.js";
import { confirmPuttingAway, showMoveSeveral } from "./year-end.js";

/** @param {ClassPage} page */
function invite(page) {
  const { view } = page;
  const owned = [view, ...view.others.filter((each) => each.is_owner)];
  showInvite(owned, [view.id], view.own_name, () => page.refresh());
}

/** @param {ClassPage} page */
function confirmDeletion(page) {
  const warning = _(
    "{name} is deleted, with its pupils, all their play, its work and its games. For 30 days you can bring it back, from Your classes.",
    {
      name: page.view.name,
    },
  );
  confirmDeleting(_("Delete the class"), warning, page.view.name, (forGood) =>
    partWith({ type: "delete_class", for_good: forGood }, page),
  );
}

/** @param {ClassPage} page @param {string} [problem] */
export function showClassOptions(page, problem) {
  const { name, pack, pupils, put_away: putAway, is_owner: isOwner } = page.view;
  const rename = async (/** @type {Event} */ event) => {
    event.preventDefault();
    const reply = await page.change({ type: "rename_class", name: inputById("class-name").value });
    showClassOptions(page, reply.type === "error" ? reply.message : undefined);
    if (reply.type === "class") inputById("class-name").value = reply.class.name; // numbered, if it was taken
  };
  const owners = html`<button type="button" @click=${() => invite(page)}>
      ${icon("link")}${_("Share with a colleague")}
    </button>
    <button type="button" ?hidden=${!pupils.length} @click=${() => confirmReplacingCards(page)}>
      ${icon("key")}${_("Replace all the cards")}
    </button>
    <button type="button" ?hidden=${!pupils.length} @click=${() => showMoveSeveral(page)}>
      ${icon("swap")}${_("Move pupils")}
    </button>
    <button type="button" ?hidden=${Boolean(putAway)} @click=${() => confirmPuttingAway(page)}>
      ${icon("folder")}${_("Put the class away")}
    </button>
    <button type="button" @click=${() => confirmDeletion(page)}>
      ${icon("bin")}${_("Delete the class")}
    </button>`;
  showDialog(
    name,
    html`<form class="row ends" @submit=${rename}>
        <label class="grow">${_("Its name")}<input id="class-name" maxlength="40" value=${name} /></label>
        <button>${_("Rename")}</button>
      </form>
      ${problemLine(problem)}
      <div class="more">
        <a class="button" href="/worksheet?pack=${pack}">${icon("print")}${_("Worksheets")}</a>
        <a class="button" href="/projector?pack=${pack}">${icon("screen")}${_("Projector")}</a>
        <a class="button" ?hidden=${!pupils.length} target="_blank" href=${page.paper("parents")}
          >${icon("print")}${_("Pages for parents")}</a
        >
        <a class="button" ?hidden=${!pupils.length} download href="/classes/${page.id}.xlsx"
          >${icon("download")}${_("Download spreadsheet")}</a
        >
        ${isOwner ? owners : nothing}
      </div>
      ${teachersOf(page, (refusal) => showClassOptions(page, refusal))}`,
  );
}
