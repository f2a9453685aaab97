// What to teach next: a slip or a trick, with three of the class's own hands.
/** @import { PlayedHand, TodayReply, Topic } from "../../net/protocol.js" */
/** @import { ClassPage } from "./class-page.js" */
import { address } from "../../core/setup.js";
import { html, icon, nothing } from "../../ui/dom.js";
import { drawnHand } from "../../ui/mini-cards.js";
import { isNegative } from "../../ui/pack-faces.js";
import { slipName } from "../../ui/slips.js";
import { _, pretty } from "../../ui/text.js";
import { trickName } from "../../ui/tricks.js";

/** Its name, and how we know. @param {Topic} topic */
function inWords({ slip, lesson, pupils, of, unaided, tried }) {
  if (slip) return [slipName(slip), _("{n} of {of} pupils did this more than once", { n: pupils, of })];
  return [
    lesson ? trickName(lesson) : "",
    _("The class solved {n} of {of} such hands on their own", { n: unaided, of: tried }),
  ];
}

/**
 * With what a pupil wrote, if it is a slip that is being taught.
 * @param {PlayedHand} hand @param {Topic} topic
 */
function example({ cards, pack, rules: { target }, wrong: [slip] }, topic) {
  const hasSigns = cards.some(isNegative); // then red means negative
  const suits = cards
    .map((card, at) => (hasSigns ? (isNegative(card) ? "hd" : "sc")[at % 2] : "shcd"[at % 4]))
    .join("");
  const written = topic.slip && slip ? html`<s translate="no">${pretty(slip.text)}</s>` : nothing;
  return html`<li>
    <div>${drawnHand({ cards, suits }, pack)}</div>
    <p><span>${_("Make {target}", { target })}</span>${written}</p>
  </li>`;
}

/** @param {ClassPage} page @param {TodayReply} reply */
export function teachNext(page, { insight: { topic }, topic_work: work }) {
  if (!topic?.task) return nothing;
  const [title, evidence] = inWords(topic);
  const { hands, setup } = topic.task;
  const set = () => page.setWork({ hands, setup, title, inWriting: topic.slip === "brackets", stays: true });
  const see = () => page.show("work", { work: `${work}` });
  return html`<section class="teach-next">
    <h3>${_("What to teach next")}</h3>
    <p><strong>${title}</strong> <small>${evidence}</small></p>
    <ul>
      ${topic.hands.map((hand) => example(hand, topic))}
    </ul>
    <div class="row">
      <a class="button" href=${address("/projector", setup, { hands })}>${icon("screen")}${_("Projector")}</a>
      <button type="button" @click=${work ? see : set}>
        ${icon(work ? "check" : "pencil")}${work ? _("Work set") : _("Set as work")}
      </button>
      <a class="button" target="_blank" href=${address("/worksheet", setup, { hands })}
        >${icon("print")}${_("Print")}</a
      >
    </div>
  </section>`;
}
