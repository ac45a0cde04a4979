import { html } from "../../shell/html.js";
import { sideName, sidesOf, t } from "./match.js";

/** @typedef {import("./match.js").Room} Room */
/** @typedef {{leg: number, side: number | null, visits: {seat: number, scores: number[]}[]}} ChartLeg */

/** The match as a small chart for each leg, all to one scale. @param {{room: Room, legs: ChartLeg[]}} props */
export function Chart({ room, legs }) {
  if (!legs.length) return null;
  const isX01 = room.options.mode === "x01";
  const highest = (/** @type {number} */ most, /** @type {{scores: number[]}} */ { scores }) =>
    Math.max(most, ...scores);
  const top = isX01 ? room.options.start : legs.flatMap((leg) => leg.visits).reduce(highest, 20);
  return html`<figure class="darts-chart">
    <figcaption>
      <b>${t(isX01 ? "chart.left" : "chart.points")}</b>
      ${sidesOf(room).map((side) => html`<span class=${`seat-${side}`}>${sideName(room, side)}</span>`)}
    </figcaption>
    <ol>${legs.map((leg) => html`<${LegChart} room=${room} leg=${leg} top=${top} />`)}</ol>
  </figure>`;
}

/** @param {{room: Room, leg: ChartLeg, top: number}} props */
function LegChart({ room, leg, top }) {
  const isX01 = room.options.mode === "x01";
  const lines = sidesOf(room).map((side) => {
    const own = leg.visits.filter((visit) => room.state.sides[visit.seat] === side);
    // In cut-throat a score moves on others' visits too, so each line ends on the latest one.
    const shown = [...own.slice(0, -1), ...(own.length ? leg.visits.slice(-1) : [])];
    return [isX01 ? top : 0, ...shown.map((visit) => visit.scores[side])];
  });
  const rounds = Math.max(3, ...lines.map((line) => line.length - 1));
  const points = (/** @type {number[]} */ line) =>
    line.map((score, round) => `${(100 * round) / rounds} ${100 - (100 * score) / top}`);
  const spoken = lines
    .map((line, side) => `${sideName(room, side)}: ${line.join(", ")}`)
    .join(". ");
  return html`<li>
    <p class="truncate">
      ${t("legNumber", { number: leg.leg })}
      ${leg.side !== null && html` · <b class=${`seat-${leg.side}`}>${sideName(room, leg.side)}</b>`}
    </p>
    <div class="darts-axis" aria-hidden="true"><span>${top}</span><span>0</span></div>
    <svg viewBox="0 0 100 100" preserveAspectRatio="none" role="img" aria-label=${spoken}>
      <path class="grid" d="M0 0h100M0 50h100M0 100h100" />
      ${lines.map(
        (line, side) => html`<g class=${`seat-${side}`}>
          <path d=${`M${points(line).join("L")}`} />
          <path class="dots" d=${`M${points(line).join("h0M")}h0`} />
        </g>`,
      )}
    </svg>
  </li>`;
}
