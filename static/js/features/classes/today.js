// The Today tab: who needs the teacher, what to teach next, and whether the class is improving.
/** @import { TodayReply } from "../../net/protocol.js" */
/** @import { ClassPage, Tab } from "./class-page.js" */
import { PACKS } from "../../net/packs.js";
import { fan, huddle } from "../../parts/stage/pictures.js";
import { html, icon, nothing } from "../../ui/dom.js";
import { _ } from "../../ui/text.js";
import { noPupils } from "./add-pupils.js";
import { whoNeedsMe } from "./today-needs.js";
import { teachNext } from "./today-topic.js";
import { areWeImproving } from "./today-trend.js";

/** @param {ClassPage} page */
const isClosed = ({ network }) => Boolean(network.known && !network.url && !network.isCutOff);

/** Opening comes before printing, because the cards carry the address. @param {ClassPage} page */
function firstSteps(page) {
  const faces = page.view.pupils.slice(0, 3).map(({ face }) => face);
  const backs = [null, null, null];
  const open = html`<li class="panel closed">${fan(backs, "link")}${page.network.offer()}</li>`;
  return html`<ol class="first-steps">
      ${isClosed(page) ? open : nothing}
      <li class="panel">
        ${page.names.areHidden ? fan(backs, "key") : huddle(faces, "key")}
        <a class="button primary" target="_blank" href=${page.paper("cards")}
          >${icon("print")}${_("Sign-in cards")}</a
        >
        <p class="soft">${_("One for each pupil, to scan or type on any device.")}</p>
      </li>
      <li class="panel">
        ${fan(PACKS[page.view.pack].sample, "play", page.view.pack)}
        <a class="button primary" href="/class?class=${page.id}">${icon("people")}${_("Play together")}</a>
        <p class="soft">${_("A pupil with no card yet taps their name.")}</p>
      </li>
    </ol>
    <p class="hero">${_("Once they have played, Today says who needs you and what to teach next.")}</p>`;
}

/** @type {Tab<TodayReply>} */
export const todayTab = {
  hasOwnPanels: true,
  question: () => ({ type: "class_today" }),
  draw(page, reply) {
    if (!page.view.pupils.length) return html`<section class="panel">${noPupils(page)}</section>`;
    const { weeks, needs } = reply.insight;
    if (!weeks.length && !needs.length) return firstSteps(page);
    const offer = () => html`<section class="panel stack closed">${page.network.offer()}</section>`;
    return html`<div class="today">
        ${whoNeedsMe(page, reply)}${teachNext(page, reply)}${areWeImproving(reply.insight)}
      </div>
      ${isClosed(page) ? offer() : nothing}`;
  },
};
