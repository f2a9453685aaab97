import { html, svg } from "../../ui/dom.js";
import { _ } from "../../ui/text.js";

const [WIDTH, HEIGHT, LEFT, RIGHT, TOP, BOTTOM] = [420, 190, 30, 12, 14, 26];

/** Scores in the order that they were run. @param {{ at: number, score: number }[]} runs */
export function scoreChart(runs) {
  const best = Math.max(...runs.map((run) => run.score));
  const step = Math.max(1, Math.ceil(best / 4));
  /** @param {number} at */
  const x = (at) => LEFT + (WIDTH - LEFT - RIGHT) * (runs.length > 1 ? at / (runs.length - 1) : 0.5);
  /** @param {number} score */
  const y = (score) => HEIGHT - BOTTOM - ((HEIGHT - TOP - BOTTOM) * score) / (4 * step);
  /** @param {{ at: number }} run */
  const day = ({ at }) =>
    new Date(at * 1000).toLocaleDateString(document.documentElement.lang, { month: "short", day: "numeric" });
  const points = runs.map((run, at) => `${x(at)},${y(run.score)}`).join(" ");
  const label = _("Sprint scores, oldest first: {scores}", {
    scores: runs.map((run) => run.score).join(", "),
  });
  const grid = [0, 1, 2, 3, 4].map(
    (line) => svg`<path class="grid" d="M${LEFT} ${y(line * step)}H${WIDTH - RIGHT}" />
      <text x=${LEFT - 8} y=${y(line * step) + 4} text-anchor="end">${line * step}</text>`,
  );
  const dots = runs.map((run, at) => {
    const isBest = run.score === best;
    return svg`<circle class=${isBest ? "best" : ""} cx=${x(at)} cy=${y(run.score)} r=${isBest ? 5.5 : 3.5}>
      <title>${day(run)}: ${run.score}</title>
    </circle>`;
  });
  return html`<svg class="chart" viewBox="0 0 ${WIDTH} ${HEIGHT}" role="img" aria-label=${label}>
    ${grid}
    <polygon points="${x(0)},${y(0)} ${points} ${x(runs.length - 1)},${y(0)}" />
    <polyline points=${points} />
    ${dots}
    <text x=${LEFT} y=${HEIGHT - 5}>${day(runs[0])}</text>
    <text x=${WIDTH - RIGHT} y=${HEIGHT - 5} text-anchor="end">${day(runs[runs.length - 1])}</text>
  </svg>`;
}
