import { html, useLayoutEffect, useRef } from "../../shell/html.js";
import { formatNumber } from "../../shell/i18n.js";
import { point } from "./dartboard.js";
import { bedName, t } from "./match.js";

/**
 * @typedef {{mm: number, low: number, high: number, darts: number}} Spread
 * @typedef {{aim: {x: number, y: number, bed: string}, heat: {reachMm: number, rows: number[][]},
 *   perDart?: number, atTreble20?: number}} Aiming
 * @typedef {{clockwise: number[], radii: Record<string, number>}} About
 */

/** From cold to hot, ever lighter, so that it reads without telling colours apart. */
const RAMP = [
  [16, 51, 43],
  [23, 89, 74],
  [96, 134, 66],
  [226, 160, 48],
  [255, 236, 170],
];
const TELLING_DARTS = 15;
const EDGE_MM = 200;
/** Half of all darts land within this many spreads of the aim. */
const HALF_WITHIN = 1.177;

/** @param {number} shade from 0 to 99 */
function colour(shade) {
  const along = (shade / 100) ** 1.5 * (RAMP.length - 1);
  const [from, to] = RAMP.slice(Math.floor(along));
  return [...from.map((value, index) => value + (to[index] - value) * (along % 1)), 255];
}

/** The board at its true scale, coloured by what aiming at each point is worth. @param {{aiming: Aiming, spread: Spread, about: About}} props */
export function HeatMap({ aiming: { aim, heat }, spread, about: { clockwise, radii } }) {
  const canvas = useRef(/** @type {HTMLCanvasElement | null} */ (null));
  const size = heat.rows.length;
  useLayoutEffect(() => {
    const pixels = new ImageData(new Uint8ClampedArray(heat.rows.flat().flatMap(colour)), size);
    canvas.current?.getContext("2d")?.putImageData(pixels, 0, 0);
  }, [heat]);
  const width = `${(100 * heat.reachMm * size) / (size - 1) / EDGE_MM}%`;
  const wires = clockwise.map(
    (_, sector) =>
      `M${point(radii.outerBull, sector + 0.5)}L${point(radii.doubleOutside, sector + 0.5)}`,
  );
  return html`<div class="darts-heat" role="img" aria-label=${t("heat", { bed: bedName(aim.bed) })}>
    <canvas ref=${canvas} width=${size} height=${size} style=${{ width }} />
    <svg viewBox=${[-EDGE_MM, -EDGE_MM, 2 * EDGE_MM, 2 * EDGE_MM].join(" ")}>
      ${Object.values(radii).map((radius) => html`<circle r=${radius} />`)}
      <path d=${wires.join("")} />
      ${clockwise.map((number, sector) => {
        const [x, y] = point(186, sector);
        return html`<text x=${x} y=${y}>${number}</text>`;
      })}
      <g transform=${`translate(${aim.x} ${-aim.y})`}>
        <circle class="scatter" r=${HALF_WITHIN * spread.mm} />
        <circle class="aim" r="4.5" />
      </g>
    </svg>
  </div>`;
}

/** Whether too few darts lie behind it to give it in millimetres. @param {Spread} spread */
export const isRough = ({ darts }) => darts < TELLING_DARTS;

/** What the map is drawn from, and what its best point gains. @param {{aiming: Aiming, spread: Spread}} props */
export function HeatNotes({ aiming: { aim, perDart, atTreble20 }, spread }) {
  const [mm, low, high] = [spread.mm, spread.low, spread.high].map((each) => formatNumber(each));
  const [best, usual] = [perDart, atTreble20].map((points) => formatNumber(3 * (points ?? 0), 1));
  const gain = aim.bed === "T20" || best === usual ? "heat.points" : "heat.gain";
  const basis = !spread.darts ? "spread.assumed" : isRough(spread) ? "spread.rough" : "spread";
  return html`${perDart && html`<p>${t(gain, { best, usual })}</p>`}
    <p class="muted">
      ${t(basis, { mm, low, high, darts: spread.darts })}
      ${" "}${t("heat.key")}
    </p>`;
}
