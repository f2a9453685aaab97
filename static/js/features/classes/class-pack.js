// Choosing a class's pack, and another for one of its pupils.
/** @import { PackName, PupilView } from "../../net/protocol.js" */
/** @import { Change, ClassPage } from "./class-page.js" */
import { packFan, packPicker } from "../../parts/setup/pack-picker.js";
import { closeDialog, showDialog } from "../../ui/dialog.js";
import { html, icon, nothing } from "../../ui/dom.js";
import { toggle } from "../../ui/fields.js";
import { packName } from "../../ui/packs.js";
import { _ } from "../../ui/text.js";

/** @param {PackName | null} pack @param {() => void} open */
export function packButton(pack, open, name = packName(pack)) {
  const label = _("Pack: {name}", { name });
  return html`<button type="button" class="pack-button" @click=${open}>
    ${pack ? packFan(pack, 2) : icon("sliders")}${label}
  </button>`;
}

/** Those who are not on the class's pack, with theirs. @param {ClassPage} page */
function pupilsApart({ view, names }) {
  const apart = names.inOrder(view.pupils).filter((each) => each.pack !== view.pack);
  return apart.map((each) => `${names.of(each)} (${packName(each.pack)})`).join(", ");
}

/**
 * @param {ClassPage} page @param {string} title @param {PackName | null} first
 * @param {(pack: PackName | null, redraw: (pack: PackName | null) => void) => unknown} about beside Done
 * @param {(pack: PackName) => Change} change @param {() => void} onward
 */
function showPicker(page, title, first, about, change, onward) {
  /** @param {PackName | null} pack */
  function draw(pack, problem = "") {
    const save = async () => {
      const reply = pack && (await page.change(change(pack)));
      if (reply?.type === "error") draw(pack, reply.message);
      else onward();
    };
    showDialog(
      title,
      html`${packPicker(pack, draw)}
        <div class="dialog-foot pack-foot class-pack-foot">
          <p role="alert" class="problem">${problem || nothing}</p>
          <div class="grow">${about(pack, draw)}</div>
          <button type="button" class="primary" data-action="use" @click=${save}>
            ${icon("check")}${_("Done")}
          </button>
        </div>`,
    );
  }
  closeDialog();
  draw(first);
}

/** @param {ClassPage} page */
export function showClassPack(page) {
  const { view } = page;
  let isForAll = false;
  showPicker(
    page,
    _("The class's pack"),
    view.pack,
    (pack, redraw) => {
      const names = pupilsApart(page);
      if (!names)
        return html`<p class="soft">${_("Practice, rooms, work and worksheets begin from it.")}</p>`;
      const set = (/** @type {boolean} */ on) => {
        isForAll = on;
        redraw(pack);
      };
      return html`<p class="soft shelf" tabindex="0">${_("On another pack: {names}", { names })}</p>
        ${toggle(_("Put them on the class's too"), isForAll, set)}`;
    },
    (pack) => ({ type: "class_pack", pack, for_all: isForAll }),
    closeDialog,
  );
}

/** @param {ClassPage} page @param {PupilView} pupil @param {() => void} onward */
export function showPupilsPack(page, { id, name, pack: own }, onward) {
  const usual = _("The class is on {pack}.", { pack: packName(page.view.pack) });
  showPicker(
    page,
    name,
    own,
    () => html`<p class="soft">${usual}</p>`,
    (pack) => ({ type: "edit_pupil", pupil: id, pack }),
    onward,
  );
}
