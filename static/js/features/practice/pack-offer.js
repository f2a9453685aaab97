// Another pack, offered as a picture that needs no reading.
/** @import { PackName } from "../../net/protocol.js" */
import { PACKS } from "../../net/packs.js";
import { fan } from "../../parts/stage/pictures.js";
import { html, icon } from "../../ui/dom.js";
import { packName } from "../../ui/packs.js";
import { _ } from "../../ui/text.js";

/** @param {PackName} pack @param {() => void} take */
export function packOffer(pack, take) {
  const words = _("Try “{pack}”", { pack: packName(pack) });
  return html`<button type="button" class="offer" data-action="offer" title=${words} @click=${take}>
    ${fan(PACKS[pack].sample.slice(-2), undefined, pack)}<b>${words}</b>${icon("next")}
  </button>`;
}
