import { classes, html, useMemo } from "../../shell/html.js";
import { t } from "./match.js";

/** Radii out of 100. The narrow rings are drawn far wider than life, to take a fingertip. */
const RINGS = /** @type {const} */ ([
  ["S", 19, 39],
  ["T", 39, 54],
  ["S", 54, 73],
  ["D", 73, 87],
]);
const INNER_BULL = 9;
const NUMBERS_AT = 93.5;

/** @param {number} radius @param {number} sector counted clockwise from the top */
export function point(radius, sector) {
  const angle = (sector * Math.PI) / 10;
  return [radius * Math.sin(angle), -radius * Math.cos(angle)].map((value) => value.toFixed(2));
}

/** @param {number} inside @param {number} outside @param {number} sector */
const wedge = (inside, outside, sector) =>
  `M${point(outside, sector - 0.5)}A${outside} ${outside} 0 0 1 ${point(outside, sector + 0.5)}` +
  `L${point(inside, sector + 0.5)}A${inside} ${inside} 0 0 0 ${point(inside, sector - 0.5)}Z`;

/** @param {number} radius */
const disc = (radius) => `M0 ${-radius}a${radius} ${radius} 0 1 0 .01 0Z`;

/** @param {number[]} clockwise */
export const outlines = (clockwise) => [
  ...clockwise.flatMap((number, sector) =>
    RINGS.map(([ring, inside, outside]) => ({
      bed: ring + number,
      path: wedge(inside, outside, sector),
      colour: (ring === "S" ? ["black", "white"] : ["red", "green"])[sector % 2],
    })),
  ),
  { bed: "S25", path: disc(RINGS[0][1]), colour: "green" },
  { bed: "D25", path: disc(INNER_BULL), colour: "red" },
];

/**
 * A board to tap; anywhere outside the doubles is a miss. The keypads do the same by keyboard.
 * @param {{clockwise: number[], hit: string[], target?: string, onDart?: (bed: string) => void}} props
 */
export function Dartboard({ clockwise, hit, target, onDart }) {
  const beds = useMemo(() => outlines(clockwise), [clockwise]);
  const tap = (/** @type {{target: SVGElement}} */ event) =>
    onDart?.(event.target.dataset.bed ?? "MISS");
  return html`<svg class="darts-board" viewBox="-100 -100 200 200" role="img"
    aria-label=${t("dartboard")} onClick=${tap}>
    <circle r="100" />
    ${beds.map(({ bed, path, colour }) => html`<path class=${colour} d=${path} data-bed=${bed} />`)}
    ${beds
      .filter(({ bed }) => bed === target || hit.includes(bed))
      .map(
        ({ bed, path }) =>
          html`<path class=${classes("marked", hit.includes(bed) && "hit")} d=${path} />`,
      )}
    ${clockwise.map((number, sector) => {
      const [x, y] = point(NUMBERS_AT, sector);
      return html`<text x=${x} y=${y}>${number}</text>`;
    })}
    <text class="miss" x="-86" y="94">${t("miss")}</text>
  </svg>`;
}
