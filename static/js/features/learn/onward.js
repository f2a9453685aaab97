// Where to go next. The path and the end of a lesson both ask here, so they agree.
/** @import { LessonPath, PackName } from "../../net/protocol.js" */
import { packOf } from "../../core/setup.js";
import { ownSetup } from "../../parts/setup/own.js";
import { packName } from "../../ui/packs.js";
import { _ } from "../../ui/text.js";
import { lessonAddress, trickName } from "../../ui/tricks.js";

/** Her own pack keeps her level. @param {PackName | null} pack */
export const playing = (pack) => ({
  href: pack && pack !== packOf(ownSetup()) ? `/?pack=${pack}` : "/",
  label: pack ? _("Play “{pack}”", { pack: packName(pack) }) : _("Practice"),
});

/** A finished lesson is suggested only when the whole path is finished. @param {LessonPath} path */
export const onward = ({ suggested, stars, pack }) =>
  stars[suggested]?.every(Boolean)
    ? playing(pack)
    : { href: lessonAddress(suggested), label: _("Next: {name}", { name: trickName(suggested) }) };
