// Replacing all of a class's cards, as when somebody who has seen them no longer teaches it.
/** @import { ClassPage } from "./class-page.js" */
import { huddle } from "../../parts/stage/pictures.js";
import { confirmThen } from "../../ui/confirm.js";
import { closeDialog, showDialog } from "../../ui/dialog.js";
import { html, icon } from "../../ui/dom.js";
import { _ } from "../../ui/text.js";
import { problemLine } from "./pupils.js";

const FACES_SHOWN = 3;

/** @param {ClassPage} page */
export async function replaceCards(page) {
  const reply = await page.change({ type: "replace_cards" });
  closeDialog();
  if (reply.type === "error") return showDialog(_("Replace all the cards"), problemLine(reply.message));
  const faces = page.view.pupils.slice(0, FACES_SHOWN).map(({ face }) => face);
  showDialog(
    _("New cards"),
    html`<div class="stage new-cards">
      ${huddle(faces, "key")}
      <p role="status">${_("The old cards no longer work. Print the new ones.")}</p>
      <a class="button primary large go" target="_blank" href=${page.paper("cards")}>
        ${icon("print")}${_("Print the cards")}
      </a>
    </div>`,
  );
}

/** @param {ClassPage} page */
export function confirmReplacingCards(page) {
  const warning = _("Every pupil of {name} is signed out, and needs a new card. Their progress stays.", {
    name: page.view.name,
  });
  confirmThen(_("Replace all the cards"), warning, () => replaceCards(page));
}
