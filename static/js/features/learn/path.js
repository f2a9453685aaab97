// The lessons as a journey, with the player's face at the one to do next.
/** @import { LessonName, LessonPath } from "../../net/protocol.js" */
/** @import { Content } from "../../parts/lesson/content.js" */
import { openLookup } from "../../net/lookup.js";
import { lessons } from "../../parts/lesson/content.js";
import { carrying } from "../../parts/setup/choose.js";
import { fan } from "../../parts/stage/pictures.js";
import { showHelp } from "../../table/help.js";
import { ownAnimal } from "../../ui/animal.js";
import { newLink } from "../../ui/connection.js";
import { html, icon, nothing, svg } from "../../ui/dom.js";
import { showPage } from "../../ui/page.js";
import { _, ngettext } from "../../ui/text.js";
import { lessonAddress, trickName } from "../../ui/tricks.js";
import { allStars } from "./stars.js";

/** Where each stop stands, in hundredths: along a wave on a wide screen, or to and fro on a tall one. */
const LAYOUTS = {
  wide: (/** @type {number} */ at) => [7 + at * 10.75, at % 2 ? 64 : 34],
  tall: (/** @type {number} */ at) => {
    const row = Math.floor(at / 3);
    return [18 + 32 * (row % 2 ? 2 - (at % 3) : at % 3), 11 + 33 * row];
  },
};

/** @param {keyof typeof LAYOUTS} layout @param {number} at */
function stretch(layout, at) {
  const [[x0, y0], [x1, y1]] = [LAYOUTS[layout](at - 1), LAYOUTS[layout](at)];
  const bend = x0 > 50 ? 22 : -22;
  const [out, into] = x0 === x1 ? [x0 + bend, x1 + bend] : [x0 + 0.6 * (x1 - x0), x1 - 0.6 * (x1 - x0)];
  return `M${x0} ${y0}C${out} ${y0} ${into} ${y1} ${x1} ${y1}`;
}

/** @param {keyof typeof LAYOUTS} layout @param {boolean[]} finished */
function road(layout, finished) {
  const stretches = finished
    .slice(0, -1)
    .map((isDone, at) => svg`<path class=${isDone ? "walked" : ""} d=${stretch(layout, at + 1)} />`);
  return html`<svg class="road ${layout}" viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
    ${stretches}
  </svg>`;
}

/** @param {[LessonName, Content]} lesson @param {number} at @param {LessonPath | null} path */
function stop([name, { emblem, sign }], at, path) {
  const [[wideX, wideY], [tallX, tallY]] = [LAYOUTS.wide(at), LAYOUTS.tall(at)];
  const isNext = path?.suggested === name;
  return html`<li .style=${`--wide-x: ${wideX}%; --wide-y: ${wideY}%; --x: ${tallX}%; --y: ${tallY}%`}>
    <a href=${lessonAddress(name)} aria-current=${isNext ? "step" : nothing}>
      <span class="place-on-path">
        ${fan(emblem)}<i class="sign" aria-hidden="true">${sign}</i>${isNext ? ownAnimal() : nothing}
        ${path?.under_way.includes(name) ? html`<small class="go-on">${_("Go on")}</small>` : nothing}
      </span>
      <b>${trickName(name)}</b>${allStars(path?.stars[name] ?? [0, 0, 0])}
    </a>
  </li>`;
}

/** @param {LessonPath | null} path */
function journey(path) {
  const all = /** @type {[LessonName, Content][]} */ (Object.entries(lessons()));
  const finished = all.map(([name]) => Boolean(path?.stars[name]?.every(Boolean)));
  const next = path?.suggested ?? "first-steps";
  const review = html`<a class="button" href="/?review=1">
    ${icon("restart")}${ngettext("{n} hand to try again", "{n} hands to try again", path?.missed ?? 0)}
  </a>`;
  return html`<section class="stage learning">
    <h2 class="unseen">${_("Learn")}</h2>
    <a class="button primary large go ${path ? "" : "concealed"}" href=${lessonAddress(next)}>
      ${icon("play")}${_("Next: {name}", { name: trickName(next) })}
    </a>
    <div class="journey">
      ${road("wide", finished)}${road("tall", finished)}
      <ol>
        ${all.map((lesson, at) => stop(lesson, at, path))}
      </ol>
    </div>
    <div class="row">
      <button type="button" @click=${() => showHelp([])}>${icon("help")}${_("How to play")}</button>
      <a class="button" href=${carrying("/solve")}>${icon("search")}${_("Solver")}</a>
      ${path?.missed ? review : nothing}
    </div>
  </section>`;
}

/** @param {AbortSignal} signal */
export function openPath(signal) {
  showPage(journey(null));
  const ask = openLookup(newLink(signal), (reply) => reply.type === "lessons" && showPage(journey(reply)));
  ask({ type: "lessons" });
}
