import { seatName } from "../../components/seat.js";
import { html } from "../../shell/html.js";
import { percent } from "./chances.js";
import { Chart } from "./chart.js";
import { outlines, point } from "./dartboard.js";
import { HeatMap, HeatNotes } from "./heat-map.js";
import { bedLabel, bedName, sideName, sidesOf, t } from "./match.js";
import { formatFigure } from "./statistics.js";

/**
 * @typedef {import("./match.js").Room} Room
 * @typedef {import("./heat-map.js").About} About
 * @typedef {{seat: number, points: number, scores: number[], chances: number[] | null}} Visit
 * @typedef {{leg: number, side: number | null, visits: Visit[]}} Leg
 * @typedef {{side: number, figures: Record<string, number | null>, beds: Record<string, number>,
 *   spread: import("./heat-map.js").Spread, scoring: import("./heat-map.js").Aiming | null}} Player
 */

const FIGURES = ["average", "firstNine", "checkoutRate", "marksPerRound", "mostMarks", "darts"];

/** @param {{room: Room, review: {seats: Player[], legs: Leg[]}, about: About}} props */
export function Review({ room, review: { seats, legs }, about }) {
  if (!legs.length) return html`<p class="card muted">${t("review.empty")}</p>`;
  return html`<div class="darts-review">
    ${legs[0].visits[0].chances && html`<div class="card"><${Swings} room=${room} legs=${legs} /></div>`}
    <div class="card"><${Chart} room=${room} legs=${legs} /></div>
    ${seats.map((player, seat) => html`<${Thrower} name=${seatName(room, seat)} player=${player} about=${about} />`)}
  </div>`;
}

/** Each side's chance of the leg, visit by visit. @param {{room: Room, legs: Leg[]}} props */
function Swings({ room, legs }) {
  const sides = sidesOf(room);
  return html`<figure class="darts-chart darts-swings">
    <figcaption>
      <b>${t("chances")}</b>
      ${sides.map((side) => html`<span class=${`seat-${side}`}>${sideName(room, side)}</span>`)}
    </figcaption>
    <ol>${legs.map((leg) => html`<${Swing} room=${room} leg=${leg} sides=${sides} />`)}</ol>
  </figure>`;
}

/** @param {{room: Room, leg: Leg, sides: number[]}} props */
function Swing({ room, leg: { leg, side: winner, visits }, sides }) {
  const steps = visits.map(({ chances }) => chances ?? []);
  if (winner !== null) steps.push(sides.map((side) => Number(side === winner)));
  const across = (/** @type {number} */ step) => (100 * step) / Math.max(steps.length - 1, 1);
  // Each side's band lies on those before it, so the last is drawn first.
  const band = (/** @type {number} */ side) =>
    steps.map((chances, step) => {
      const below = chances.slice(0, side + 1).reduce((sum, chance) => sum + chance);
      return `${across(step)} ${Math.max(0, 100 - 100 * below)}`;
    });
  const changes = steps.slice(1).map((after, step) => {
    const side = room.state.sides[visits[step].seat];
    return { step, from: steps[step][side], to: after[side] };
  });
  const [turning] = changes.sort((a, b) => Math.abs(b.to - b.from) - Math.abs(a.to - a.from));
  const spoken = sides.map(
    (side) => `${sideName(room, side)}: ${steps.map((each) => percent(each[side])).join(", ")}`,
  );
  return html`<li>
    <p class="truncate">
      ${t("legNumber", { number: leg })}
      ${winner !== null && html` · <b class=${`seat-${winner}`}>${sideName(room, winner)}</b>`}
    </p>
    <div class="darts-axis" aria-hidden="true"><span>100</span><span>50</span><span>0</span></div>
    <svg viewBox="0 0 100 100" preserveAspectRatio="none" role="img" aria-label=${spoken.join(". ")}>
      ${sides.map((side) => html`<path class=${`band seat-${side}`} d=${`M0 100L${band(side).join("L")}V100Z`} />`).reverse()}
      <path class="grid" d="M0 50h100" />
      ${turning && html`<rect x=${across(turning.step)} width=${across(1)} height="100" />`}
    </svg>
    ${
      turning &&
      html`<p class="muted">${t(turning.to === 1 ? "review.finish" : "review.swing", {
        name: seatName(room, visits[turning.step].seat),
        points: visits[turning.step].points,
        from: percent(turning.from),
        to: percent(turning.to),
      })}</p>`
    }
  </li>`;
}

/** @param {{name: string, player: Player, about: About}} props */
function Thrower({ name, player: { side, figures, beds, spread, scoring }, about }) {
  return html`<section class=${`card darts-thrower seat-${side}`}>
    <h2 class="truncate">${name}</h2>
    <dl>
      ${FIGURES.filter((figure) => figure in figures).map(
        (figure) =>
          html`<div><dt>${t(`stat.${figure}`)}</dt><dd>${formatFigure(figure, figures[figure])}</dd></div>`,
      )}
    </dl>
    ${Object.keys(beds).length > 0 && html`<${Landings} beds=${beds} clockwise=${about.clockwise} />`}
    ${
      scoring &&
      html`<figure>
        <figcaption>${t("review.aim", { bed: bedName(scoring.aim.bed) })}</figcaption>
        <${HeatMap} aiming=${scoring} spread=${spread} about=${about} />
        <${HeatNotes} aiming=${scoring} spread=${spread} />
      </figure>`
    }
  </section>`;
}

/** @param {{beds: Record<string, number>, clockwise: number[]}} props */
function Landings({ beds, clockwise }) {
  const ranked = Object.entries(beds).sort(([, a], [, b]) => b - a);
  const most = ranked.find(([bed]) => bed !== "MISS")?.[1] ?? 1;
  const listed = ranked.map(([bed, count]) => `${bedLabel(bed)} × ${count}`);
  return html`<figure>
    <figcaption>${t("review.landed")}</figcaption>
    <svg class="darts-landings" viewBox="-100 -100 200 200" role="img" aria-label=${listed.join(", ")}>
      ${outlines(clockwise).map(
        ({ bed, path }) =>
          html`<path d=${path} style=${{ "--share": Math.sqrt((beds[bed] ?? 0) / most) }} />`,
      )}
      ${clockwise.map((number, sector) => {
        const [x, y] = point(93.5, sector);
        return html`<text x=${x} y=${y}>${number}</text>`;
      })}
    </svg>
    <p class="muted">${t("review.most", { beds: listed.slice(0, 4).join(", ") })}</p>
  </figure>`;
}
