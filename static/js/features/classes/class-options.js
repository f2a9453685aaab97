// What is rarely done to a class: renaming, sharing and deleting it.
/** @import { Someone } from "../../net/protocol.js" */
/** @import { ClassPage } from "./class-page.js" */
import { askOnce } from "../../net/ask-once.js";
import { showLink } from "../../parts/share-link.js";
import { animal } from "../../ui/animal.js";
import { confirmThen } from "../../ui/confirm.js";
import { showDialog } from "../../ui/dialog.js";
import { html, icon, inputById, nothing } from "../../ui/dom.js";
import { go } from "../../ui/navigation.js";
import { _ } from "../../ui/text.js";
import { confirmReplacingCards, replaceCards } from "./new-cards.js";
import { problemLine } from "./pupils.js";

/** @param {ClassPage} page */
async function invite(page) {
  const reply = await page.change({ type: "invite_colleague" });
  if (reply.type === "error") return showClassOptions(page, reply.message);
  const about = _(
    "The first person to accept this link can see and run this class. It lasts a week. Keep it from pupils.",
  );
  showLink(_("Share with a colleague"), `/classes?invitation=${reply.invitation}`, about);
}

/** @param {ClassPage} page */
function confirmDeletion({ id, view }) {
  const warning = _(
    "{name} is deleted, with its pupils, all their play, its work and its games. This cannot be undone.",
    {
      name: view.name,
    },
  );
  confirmThen(_("Delete the class"), warning, async () => {
    const reply = await askOnce({ type: "delete_class", class: id });
    if (reply.type === "error") return showDialog(view.name, problemLine(reply.message));
    if (reply.type === "classes" && !reply.classes.length) delete document.body.dataset.teacher;
    go("/classes", "replace");
  });
}

/** @param {ClassPage} page @param {Someone} colleague */
function confirmTakingAccessBack(page, colleague) {
  const warning = _(
    "{name} will no longer see this class, but could still sign in with a pupil's card. New cards stop that. You will need to print them.",
    { name: colleague.name },
  );
  /** @param {(page: ClassPage) => void} onward */
  const takeBack = (onward) => async () => {
    const reply = await page.change({ type: "remove_colleague", teacher: colleague.id });
    if (reply.type === "error") showClassOptions(page, reply.message);
    else onward(page);
  };
  confirmThen(_("Take access back"), warning, takeBack(showClassOptions), {
    whose: colleague,
    further: { label: _("Take it back and replace all the cards"), run: takeBack(replaceCards) },
  });
}

/** @param {ClassPage} page @param {string} [problem] */
export function showClassOptions(page, problem) {
  const { name, pack, colleagues, pupils, is_owner: isOwner } = page.view;
  const rename = async (/** @type {Event} */ event) => {
    event.preventDefault();
    const reply = await page.change({ type: "rename_class", name: inputById("class-name").value });
    showClassOptions(page, reply.type === "error" ? reply.message : undefined);
  };
  /** @param {Someone} teacher */
  const colleague = (teacher) => {
    const remove = () => confirmTakingAccessBack(page, teacher);
    return html`<li>
      ${animal(teacher.face)}<bdi class="grow" translate="no">${teacher.name}</bdi>
      ${isOwner ? html`<button type="button" @click=${remove}>${_("Take access back")}</button>` : nothing}
    </li>`;
  };
  const owners = html`<button type="button" @click=${() => invite(page)}>
      ${icon("link")}${_("Share with a colleague")}
    </button>
    <button type="button" ?hidden=${!pupils.length} @click=${() => confirmReplacingCards(page)}>
      ${icon("key")}${_("Replace all the cards")}
    </button>
    <button type="button" @click=${() => confirmDeletion(page)}>
      ${icon("bin")}${_("Delete the class")}
    </button>`;
  const others = html`<h3>${_("Its other teachers")}</h3>
    <ul class="rows">
      ${colleagues.map(colleague)}
    </ul>`;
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
      ${colleagues.length ? others : nothing}`,
  );
}
