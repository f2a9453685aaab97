// What a change of this computer's address means for a class, and for its printed cards.
/** @import { ClassPage } from "./class-page.js" */
import { withoutScheme } from "../../parts/network.js";
import { html, icon, nothing } from "../../ui/dom.js";
import { recall, remember } from "../../ui/preferences.js";
import { _ } from "../../ui/text.js";

/** @param {ClassPage} page */
export function newAddressNotice(page) {
  const { network } = page;
  if (network.isCutOff) return html`<section class="panel">${network.offer()}</section>`;
  const printedFor = recall(`cards-${page.id}`);
  const areCardsOld = printedFor && !network.known?.urls.includes(printedFor);
  if (!network.url || page.isAway || !(network.hasMoved || areCardsOld)) return nothing;
  const address = withoutScheme(network.url);
  const dismiss = () => {
    network.hasMoved = false;
    remember(`cards-${page.id}`, "");
    page.draw();
  };
  const cards = _(
    "The printed cards have the old address, so scanning them fails. Their keys still work at {address}.",
    { address: `${address}/me` },
  );
  const carryOn = _("Pupils type it into the page that they have open, and carry on.");
  const print = html`<a class="button" target="_blank" href=${page.paper("cards")}
    >${icon("print")}${_("Print the cards")}</a
  >`;
  return html`<section class="panel stack" role="status">
    <p><b>${_("This computer's address is now {address}.", { address })}</b></p>
    ${network.hasMoved ? html`<p>${carryOn}</p>` : nothing} ${areCardsOld ? html`<p>${cards}</p>` : nothing}
    <div class="row">
      ${areCardsOld ? print : nothing}<button type="button" @click=${dismiss}>${_("Close")}</button>
    </div>
  </section>`;
}
