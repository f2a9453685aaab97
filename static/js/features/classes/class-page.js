// One class: what can be done with it, and its parts as tabs.
/** @import { ClassReply, ClassView, Message, Refusal } from "../../net/protocol.js" */
import { isChange } from "../../core/once.js";
import { openLookup } from "../../net/lookup.js";
import { Network } from "../../parts/network.js";
import { showTeachersKey } from "../../parts/people/teachers-key.js";
import { gameRows } from "../../parts/room/past-games.js";
import { askWhoPlayed } from "../../parts/room/who-played.js";
import { newLink } from "../../ui/connection.js";
import { showDialog } from "../../ui/dialog.js";
import { html, icon, nothing } from "../../ui/dom.js";
import { showAddress } from "../../ui/navigation.js";
import { problemPage, showPage } from "../../ui/page.js";
import { _ } from "../../ui/text.js";
import { noPupils, showAddPupils } from "./add-pupils.js";
import { showAssignForm } from "./assign-form.js";
import { assignmentsTab } from "./assignments.js";
import { showClassOptions } from "./class-options.js";
import { packButton, showClassPack } from "./class-pack.js";
import { tricksGrid, weeksGrid } from "./grids.js";
import { pupilsTab } from "./pupils.js";

const REFRESH_MS = 15_000;

/** @typedef {Extract<Message, { class: string }>} Request */
/** @template Each @typedef {Each extends Request ? Omit<Each, "class"> : never} WithoutClass */
/** @typedef {WithoutClass<Request>} Change */

export class ClassPage {
  /** @type {ClassReply | null} */
  reply = null;
  /** @type {number | null} the assignment whose report is open */
  assignment = null;
  showsGroups = false;
  #tab;
  /** @type {((reply: ClassReply | Refusal) => void)[]} one for each unanswered change, oldest first */
  #waiting = [];
  #ask;

  /** @param {string} id @param {AbortSignal} signal */
  constructor(id, signal) {
    const query = new URLSearchParams(location.search);
    this.id = id;
    this.signal = signal;
    this.#tab = query.get("tab") ?? "pupils";
    this.network = new Network(() => this.draw());
    this.#ask = openLookup(newLink(signal), this.#heard.bind(this));
    this.refresh();
    this.network.ask("GET");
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

  refresh() {
    this.#ask({ type: "class", class: this.id, assignment: this.assignment });
  }

  /** @param {Change} change @returns {Promise<ClassReply | Refusal>} */
  change(change) {
    this.#ask(/** @type {Message} */ ({ ...change, class: this.id }));
    return new Promise((resolve) => this.#waiting.push(resolve));
  }

  /** For a change that has no form to show a refusal in. @param {Change} change */
  async changeOrSay(change) {
    const reply = await this.change(change);
    if (reply.type === "error") showDialog(this.view.name, html`<p class="problem">${reply.message}</p>`);
  }

  /** @param {ClassReply | Refusal} reply @param {Message} request */
  #heard(reply, request) {
    const waiting = isChange(request) ? this.#waiting.shift() : undefined;
    if (reply.type === "class") this.reply = reply;
    if (reply.type === "error" && !waiting) showPage(problemPage(reply.message));
    else this.draw();
    waiting?.(reply);
  }

  /** A printable page. @param {string} name @param {Record<string, string>} [query] */
  paper(name, query = {}) {
    const { url } = this.network;
    return `/classes/${this.id}/${name}?${new URLSearchParams({ ...query, ...(url && { url }) })}`;
  }

  #games() {
    const { games, pupils } = this.view;
    if (!games.length && !pupils.length) return noPupils(this);
    const remove = (/** @type {string} */ game) => this.changeOrSay({ type: "delete_game", game });
    const refresh = () => this.refresh();
    return games.length
      ? gameRows(games, { remove, refresh })
      : html`<p class="soft">${_("No games yet.")}</p>`;
  }

  draw() {
    if (!this.reply || this.signal.aborted) return;
    /** @type {Record<string, [string, () => unknown]>} */
    const tabs = {
      pupils: [_("Pupils"), () => pupilsTab(this)],
      work: [_("Work"), () => assignmentsTab(this)],
      weeks: [_("Weeks"), () => weeksGrid(this)],
      tricks: [_("Tricks"), () => tricksGrid(this)],
      games: [_("Games"), () => this.#games()],
    };
    const tab = Object.hasOwn(tabs, this.#tab) ? this.#tab : "pupils";
    const buttons = Object.entries(tabs).map(
      ([name, [label]]) =>
        html`<button type="button" aria-pressed=${name === tab} @click=${() => this.show(name)}>
          ${label}
        </button>`,
    );
    showAddress(`/classes?id=${this.id}${tab === "pupils" ? "" : `&tab=${tab}`}`);
    const hasPupils = this.view.pupils.length > 0;
    const isClosed = this.network.known && !this.network.url && tab === "pupils" && hasPupils;
    showPage(
      html`<div class="stack class-page">
        <div class="row">
          <a class="button round" href="/classes" aria-label=${_("Your classes")}>${icon("previous")}</a>
          <h2 class="grow title"><bdi translate="no">${this.view.name}</bdi></h2>
          ${packButton(this.view.pack, () => showClassPack(this))}
          <div class="row">
            <a class="button ${hasPupils ? "primary" : ""}" href="/class?class=${this.id}"
              >${icon("people")}${_("Live room")}</a
            >
            <button type="button" @click=${() => showAssignForm(this)}>
              ${icon("pencil")}${_("Set work")}
            </button>
            <button type="button" @click=${() => showClassOptions(this)}>${icon("more")}${_("More")}</button>
          </div>
        </div>
        <section class="panel stack">
          <div class="choices tabs">${buttons}</div>
          ${tabs[tab][1]()}
        </section>
        ${isClosed ? html`<section class="panel stack closed">${this.network.offer()}</section>` : nothing}
      </div>`,
    );
  }

  /** @param {string} tab */
  show(tab) {
    this.#tab = tab;
    this.draw();
  }
}
