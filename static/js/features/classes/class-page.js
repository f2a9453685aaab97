// One class: what can be done with it, and its parts as tabs.
/** @import { ClassReply, ClassView, Incoming, Message, Refusal } from "../../net/protocol.js" */
import { isChange } from "../../core/once.js";
import { openLookup } from "../../net/lookup.js";
import { Network } from "../../parts/network.js";
import { showTeachersKey } from "../../parts/people/teachers-key.js";
import { askWhoPlayed } from "../../parts/room/who-played.js";
import { newLink } from "../../ui/connection.js";
import { showDialog } from "../../ui/dialog.js";
import { html, icon, nothing } from "../../ui/dom.js";
import { showAddress } from "../../ui/navigation.js";
import { loading, problemPage, showPage } from "../../ui/page.js";
import { _ } from "../../ui/text.js";
import { showAddPupils } from "./add-pupils.js";
/** @import { Filled } from "./assign-form.js" */
import { showAssignForm } from "./assign-form.js";
import { showClassOptions } from "./class-options.js";
import { packButton, showClassPack } from "./class-pack.js";
import { Names } from "./names.js";
import { pupilsTab } from "./pupils.js";
import { todayTab } from "./today.js";
import { newAddressNotice } from "./new-address.js";
import { putAwayNotice } from "./year-end.js";
import { workTab } from "./assignments.js";

const REFRESH_MS = 15_000;

/** @typedef {Extract<Message, { class: string }>} Request */
/** @template Each @typedef {Each extends Request ? Omit<Each, "class"> : never} WithoutClass */
/** @typedef {WithoutClass<Request>} Change */

/** @typedef {Record<string, string>} Where a place inside a tab, such as one pupil. The address keeps it. */
/**
 * @template Reply
 * @typedef {object} Tab
 * @property {boolean} [hasOwnPanels] or else it is drawn in one
 * @property {(page: ClassPage) => Change} question
 *   asked when it is shown, after each change, and every so often
 * @property {(page: ClassPage, reply: Reply) => unknown} draw given the latest reply of its question's type
 */

const TABS = { today: todayTab, pupils: pupilsTab, work: workTab };
/** @type {Record<string, keyof typeof TABS>} also those of older links */
const TAB_IN_LINK = { pupils: "pupils", weeks: "pupils", tricks: "pupils", work: "work", games: "work" };
const NO_PLACE = ["id", "tab", "first", "add", "played"];

export class ClassPage {
  /** @type {ClassReply | null} */
  reply = null;
  /** @type {Where} */
  where;
  showsGroups = false;
  names = new Names(this);
  /** @type {keyof typeof TABS} */
  #tab;
  /** @type {Map<string, Incoming>} the latest of each type */
  #answers = new Map();
  /** @type {((reply: ClassReply | Refusal) => void)[]} one for each unanswered change, oldest first */
  #waiting = [];
  #ask;

  /** @param {string} id @param {AbortSignal} signal */
  constructor(id, signal) {
    const query = new URLSearchParams(location.search);
    const tab = query.get("tab") ?? "";
    this.id = id;
    this.signal = signal;
    this.#tab = Object.hasOwn(TAB_IN_LINK, tab) ? TAB_IN_LINK[tab] : "today";
    this.where = Object.fromEntries([...query].filter(([name]) => !NO_PLACE.includes(name)));
    this.network = new Network(() => this.draw(), { isForLesson: true });
    this.#ask = openLookup(newLink(signal), this.#heard.bind(this));
    this.refresh();
    this.network.ask("GET");
    this.network.follow(signal);
    const timer = setInterval(() => document.hidden || this.#waiting.length || this.refresh(), REFRESH_MS);
    signal.addEventListener("abort", () => clearInterval(timer));
    if (query.has("first")) showTeachersKey(id);
    if (query.has("add")) showAddPupils(this);
    const played = query.get("played");
    if (played) askWhoPlayed(played, { changed: () => this.refresh() });
  }

  get view() {
    return /** @type {ClassView} */ (this.reply?.class);
  }

  /** A class that is put away shows only its records. It takes no work or pupils, and nobody is absent. */
  get isAway() {
    return Boolean(this.view.put_away);
  }

  /** The class, and then the tab that is shown. */
  refresh() {
    this.#send({ type: "class" });
  }

  /** @param {Change} request */
  #send(request) {
    this.#ask(/** @type {Message} */ ({ ...request, class: this.id }));
  }

  /** @param {Change} change @returns {Promise<ClassReply | Refusal>} */
  change(change) {
    this.#send(change);
    return new Promise((resolve) => this.#waiting.push(resolve));
  }

  /** For a change that has no form to show a refusal in. @param {Change} change */
  async changeOrSay(change) {
    const reply = await this.change(change);
    if (reply.type === "error") showDialog(this.view.name, html`<p class="problem">${reply.message}</p>`);
  }

  /** @param {Incoming} reply @param {Message} request */
  #heard(reply, request) {
    const waiting = isChange(request) ? this.#waiting.shift() : undefined;
    if (reply.type === "error" && !waiting) {
      const isPlaceGone = request.type !== "class" && Object.keys(this.where).length > 0;
      return isPlaceGone ? this.show(this.#tab) : showPage(problemPage(reply.message));
    }
    if (reply.type === "class") this.reply = reply;
    else this.#answers.set(reply.type, reply);
    if (this.reply && this.isAway && this.#tab === "today") this.#tab = "pupils";
    if (reply.type === "class" || waiting) this.#send(TABS[this.#tab].question(this));
    this.draw();
    waiting?.(/** @type {ClassReply | Refusal} */ (reply));
  }

  /** A printable page. @param {string} name @param {Record<string, string>} [query] */
  paper(name, query = {}) {
    const { url } = this.network;
    return `/classes/${this.id}/${name}?${new URLSearchParams({ ...query, ...(url && { url }) })}`;
  }

  #body() {
    const tab = /** @type {Tab<Incoming>} */ (TABS[this.#tab]);
    const answer = this.#answers.get(tab.question(this).type);
    if (!answer) return loading();
    const body = tab.draw(this, answer);
    return tab.hasOwnPanels ? body : html`<section class="panel stack tab-body">${body}</section>`;
  }

  draw() {
    if (!this.reply || this.signal.aborted) return;
    const tab = this.#tab;
    const { isAway } = this;
    /** @type {[keyof typeof TABS, string][]} */
    const labels = [
      ["today", _("Today")],
      ["pupils", _("Pupils")],
      ["work", _("Work")],
    ];
    const buttons = labels.map(
      ([name, label]) =>
        html`<button
          type="button"
          aria-pressed=${name === tab}
          ?hidden=${isAway && name === "today"}
          @click=${() => this.show(name)}
        >
          ${label}
        </button>`,
    );
    showAddress(
      `/classes?${new URLSearchParams({ id: this.id, ...(tab !== "today" && { tab }), ...this.where })}`,
    );
    const hasPupils = this.view.pupils.length > 0;
    showPage(
      html`<div class="stack class-page">
        <div class="row">
          <a class="button round" href="/classes" aria-label=${_("Your classes")}>${icon("previous")}</a>
          <h2 class="grow title"><bdi translate="no">${this.view.name}</bdi></h2>
          ${packButton(this.view.pack, () => showClassPack(this))}
          <div class="row">
            <a class="button ${hasPupils ? "primary" : ""}" href="/class?class=${this.id}" ?hidden=${isAway}
              >${icon("people")}${_("Live room")}</a
            >
            <button type="button" ?hidden=${isAway} @click=${() => this.setWork()}>
              ${icon("pencil")}${_("Set work")}
            </button>
            <button type="button" @click=${() => showClassOptions(this)}>${icon("more")}${_("More")}</button>
          </div>
        </div>
        ${putAwayNotice(this)}${newAddressNotice(this)}
        <div class="row tabs-row">
          <div class="choices tabs">${buttons}</div>
          ${hasPupils ? this.names.button() : nothing}
        </div>
        ${this.#body()}
      </div>`,
    );
  }

  /** @param {keyof typeof TABS} tab @param {Where} [where] */
  show(tab, where = {}) {
    this.#tab = tab;
    this.where = where;
    this.#send(TABS[tab].question(this));
    this.draw();
  }

  /** @param {string} pupil @param {Where} [where] */
  showPupil(pupil, where = {}) {
    history.pushState(null, "", location.href); // so that Back leaves her page
    this.show("pupils", { ...where, pupil });
  }

  /** Open the form. @param {Filled} [filled] */
  setWork(filled) {
    showAssignForm(this, filled);
  }
}
