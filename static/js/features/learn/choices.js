// What the path keeps behind a button: the other packs' lessons, and the tricks to practise freely.
/** @import { LessonPath, PackName } from "../../net/protocol.js" */
import { TRICKS } from "../../core/setup.js";
import { PACKS } from "../../net/packs.js";
import { lessons, lessonsOf } from "../../parts/lesson/content.js";
import { fan } from "../../parts/stage/pictures.js";
import { closeDialog, showDialog } from "../../ui/dialog.js";
import { html, nothing } from "../../ui/dom.js";
import { packName } from "../../ui/packs.js";
import { _, ngettext } from "../../ui/text.js";
import { trickName } from "../../ui/tricks.js";
import { allStars } from "./stars.js";

/** @param {LessonPath} path @param {(pack: PackName) => void} use */
export function showPacks(path, use) {
  const rows = /** @type {PackName[]} */ (Object.keys(PACKS)).map((pack) => {
    const [first, ...more] = lessonsOf(pack);
    const about = more.length
      ? ngettext("{n} lesson", "{n} lessons", 1 + more.length)
      : html`${trickName(first)}${allStars(path.stars[first] ?? [0, 0, 0])}`;
    const choose = () => {
      closeDialog();
      if (pack !== path.pack) use(pack);
    };
    return html`<button type="button" aria-current=${pack === path.pack || nothing} @click=${choose}>
      ${fan(PACKS[pack].sample.slice(-2), undefined, pack)}<span><b>${packName(pack)}</b>${about}</span>
    </button>`;
  });
  showDialog(
    _("Lessons for every pack"),
    html`<p class="soft">${_("Choosing one changes your pack. Your stars stay.")}</p>
      <div class="learn-choices">${rows}</div>`,
  );
}

export function showTricks() {
  const rows = TRICKS.map(
    (trick) =>
      html`<a class="button" href="/?trick=${trick}"
        >${fan(lessons()[trick].emblem)}<b>${trickName(trick)}</b></a
      >`,
  );
  showDialog(_("Practise a trick"), html`<div class="learn-choices">${rows}</div>`);
}
