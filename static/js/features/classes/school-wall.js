// The week on a wall, class against class.
// It shows no child, and numbers no places, so no class is called last.
/** @import { ClassList, Refusal } from "../../net/protocol.js" */
/** @import { Line, Week } from "./class-table.js" */
import { openLookup } from "../../net/lookup.js";
import { fullScreen } from "../../parts/wall/wall.js";
import { newLink } from "../../ui/connection.js";
import { html, icon, nothing } from "../../ui/dom.js";
import { go, showAddress } from "../../ui/navigation.js";
import { problemPage, showPage } from "../../ui/page.js";
import { _ } from "../../ui/text.js";
import { stayAwake } from "../../ui/wake-lock.js";
import { inTenths, linesOf, tableAddress, weekFrom, weekNames } from "./class-table.js";
import { inPercent } from "./share.js";

/** More than this on a screen could not be read from the back of a hall. */
const MOST_LANES = 7;
const TURN_MS = 12_000;

/** With its owner, if another class has its name. @param {Line} line @param {Line[]} lines */
function labelOf({ id, name, owner }, lines) {
  const hasNamesake = lines.some((other) => other.name === name && other.id !== id);
  return hasNamesake && owner ? `${name} · ${owner}` : name;
}

/** In letters. A Chinese character is as wide as two. @param {string} label */
const widthOf = (label) => label.replace(/\p{Script=Han}/gu, "..").length;

/** @param {Line[]} lines all of them, for the scale and the leaders @returns {(line: Line) => unknown} */
function laneAmong(lines) {
  const most = Math.max(...lines.map(({ each }) => each));
  const fullest = Math.max(...lines.map(({ played, pupils }) => played / pupils));
  /** @param {boolean} leads @param {string} picture */
  const prize = (leads, picture) =>
    html`<span class="prize"
      >${leads ? html`${icon(picture)}<span class="unseen">${_("In the lead")}</span>` : nothing}</span
    >`;
  return (line) => {
    const { each, played, pupils } = line;
    const label = labelOf(line, lines);
    return html`<tr>
      <th scope="row" .style=${`--letters: ${widthOf(label)}`}><bdi translate="no">${label}</bdi></th>
      <td class="hands" .style=${`--share: ${each / (most || 1)}`}>
        <i></i><b>${inTenths(each)}</b>${prize(most > 0 && each === most, "trophy")}
      </td>
      <td class="played" .style=${`--share: ${played / pupils}`}>
        <i></i><b>${inPercent(played, pupils)}</b>${prize(played > 0 && played / pupils === fullest, "star")}
      </td>
    </tr>`;
  };
}

/** @param {Week} week @param {AbortSignal} signal */
export function openSchoolWall(week, signal) {
  /** @type {Line[]} */
  let lines = [];
  let [page, shownWeek, isTurning] = [0, week, !matchMedia("(prefers-reduced-motion: reduce)").matches];
  const ask = openLookup(newLink(signal), heard);
  const refresh = () => ask({ type: "classes", week });

  /** @param {ClassList | Refusal} reply */
  function heard(reply) {
    if (reply.type === "error") return showPage(problemPage(reply.message));
    lines = linesOf(reply).filter(({ pupils }) => pupils > 1); // or it would show one child's figures
    if (!lines.length) return go("/classes", "replace");
    lines.sort((one, other) => other.each - one.each);
    shownWeek = week;
    draw();
  }

  /** @param {Week} chosen */
  function choose(chosen) {
    [week, page] = [chosen, 0];
    showAddress(`/classes?wall=${week}`);
    refresh();
  }

  function turnByHand() {
    [page, isTurning] = [page + 1, false];
    draw();
  }

  function draw() {
    const pages = Math.ceil(lines.length / MOST_LANES);
    const lanes = Math.ceil(lines.length / pages);
    const longest = Math.max(...lines.map((line) => widthOf(labelOf(line, lines))));
    page %= pages;
    const weeks = weekNames().map(
      ([each, name]) =>
        html`<button type="button" aria-pressed=${each === shownWeek} @click=${() => choose(each)}>
          ${name}
        </button>`,
    );
    const turn = html`<button type="button" @click=${turnByHand}>
      ${_("{n} of {total}", { n: page + 1, total: pages })}${icon("next")}
    </button>`;
    const expand = fullScreen().map(
      ({ label, run }) =>
        html`<button type="button" class="round" aria-label=${label} @click=${run}>
          ${icon("expand")}
        </button>`,
    );
    showPage(
      html`<section class="school-wall" .style=${`--lanes: ${lanes}; --longest: ${longest}`}>
        <div class="row wall-head">
          <h2 class="grow">${weekFrom(lines)}</h2>
          <div class="choices">
            ${pages > 1 ? turn : nothing}${weeks}${expand}
            <a class="button round" href=${tableAddress(shownWeek)} aria-label=${_("Your classes")}
              >${icon("close")}</a
            >
          </div>
        </div>
        <table aria-label=${weekFrom(lines)}>
          <thead>
            <tr>
              <th scope="col"><span class="unseen">${_("The class")}</span></th>
              <th scope="col">${_("Hands solved on their own, per pupil")}</th>
              <th scope="col">${_("Pupils who played")}</th>
            </tr>
          </thead>
          <tbody>
            ${lines.slice(page * lanes, (page + 1) * lanes).map(laneAmong(lines))}
          </tbody>
        </table>
      </section>`,
    );
  }

  const timer = setInterval(() => {
    if (document.hidden) return;
    if (isTurning) page += 1;
    refresh();
  }, TURN_MS);
  signal.addEventListener("abort", () => {
    clearInterval(timer);
    stayAwake(false);
  });
  stayAwake(true);
  refresh();
}
