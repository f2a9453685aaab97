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

/** @param {ClassPage} page @param {string} [problem] */
export function showClassOptions(page, problem) {
  const { name, colleagues, is_owner: isOwner } = page.view;
  /** @param {Parameters<ClassPage["change"]>[0]} change */
  const send = async (change) => {
    const reply = await page.change(change);
    showClassOptions(page, reply.type === "error" ? reply.message : undefined);
  };
  const rename = (/** @type {Event} */ event) => {
    event.preventDefault();
    send({ type: "rename_class", name: inputById("class-name").value });
  };
  /** @param {Someone} teacher */
  const colleague = ({ id, name: theirs, face }) => {
    const remove = () => send({ type: "remove_colleague", teacher: id });
    return html`<li>
      ${animal(face)}<bdi class="grow" translate="no">${theirs}</bdi>
      ${isOwner ? html`<button type="button" @click=${remove}>${_("Take access back")}</button>` : nothing}
    </li>`;
  };
  const owners = html`<button type="button" @click=${() => invite(page)}>
      ${icon("link")}${_("Share with a colleague")}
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
        <a class="button" target="_blank" href=${page.paper("parents")}
          >${icon("print")}${_("Pages for parents")}</a
        >
        <a class="button" download href="/classes/${page.id}.xlsx"
          >${icon("download")}${_("Download spreadsheet")}</a
        >
        ${isOwner ? owners : nothing}
      </div>
      ${colleagues.length ? others : nothing}`,
  );
}
