import { Avatar } from "../../components/seat.js";
import { classes, html } from "../../shell/html.js";
import { bedName, sideName, sidesOf, t } from "./match.js";

/** @typedef {import("./match.js").Room} Room */

/** One mark, two and three, as they are chalked. */
const CHALK = [
  "",
  "M4 20L20 4",
  "M4 20L20 4M4 4l16 16",
  "M5 19L19 5M5 5l14 14M12 1.4a10.6 10.6 0 10.01 0",
];

/**
 * The marks of Tactics and Cricket. With `onDart`, each number is also the keys that hit it.
 * @param {{room: Room, onDart?: (bed: string) => void, disabled?: boolean}} props
 */
export function Marks({ room, onDart, disabled }) {
  const { numbers, marks, dead, visit } = room.state;
  const sides = sidesOf(room);
  const middle = Math.floor(sides.length / 2);
  const thrower = visit && room.state.sides[visit.seat];

  /** @param {(side: number) => unknown} cell @param {unknown} centre */
  const across = (cell, centre) => [
    sides.slice(0, middle).map(cell),
    centre,
    sides.slice(middle).map(cell),
  ];

  /** @param {number} side */
  const heading = (side) =>
    html`<div role="columnheader" class=${classes(side === thrower && "lit")}>
      <${Avatar} player=${room.players[side]} seat=${side} />
      <span class="sr-only">${sideName(room, side)}</span>
    </div>`;

  const miss = () => html`<button type="button" class="darts-key miss" disabled=${disabled}
    onClick=${() => onDart?.("MISS")}>${t("miss")}</button>`;
  // The miss key stands where the bull has no treble, or else on a row of its own.
  const missRow =
    onDart &&
    !numbers.includes(25) &&
    html`<div role="row"><div role="cell" class="darts-number">${miss()}</div></div>`;

  /** @param {number} number */
  const row = (number) => {
    const label = number === 25 ? t("bullInitial") : number;
    const cell = (/** @type {number} */ side) =>
      html`<div role="cell" class=${classes(`seat-${side}`, side === thrower && "lit")}>
        <svg key=${marks[side][number]} viewBox="0 0 24 24" role="img"
          aria-label=${t("marks", { count: marks[side][number] })}>
          <path d=${CHALK[marks[side][number]]} />
        </svg>
      </div>`;
    const key = (/** @type {string} */ ring) =>
      html`<button type="button" class=${`darts-key ring-${ring}`} aria-label=${bedName(ring + number)}
        disabled=${disabled} onClick=${() => onDart?.(ring + number)}>
        ${ring === "S" ? label : ring}
      </button>`;
    const centre = html`<div role="rowheader" class="darts-number" aria-label=${String(number)}>
      ${onDart ? [key("D"), key("S"), number === 25 ? miss() : key("T")] : label}
    </div>`;
    return html`<div role="row" class=${classes(dead.includes(number) && "dead")}>
      ${across(cell, centre)}
    </div>`;
  };

  const corner = html`<div role="columnheader" class="darts-number">
    <span class="sr-only">${t("number")}</span>
  </div>`;
  return html`<div role="table" aria-label=${t("marksTable")}
    style=${{ "--rows": numbers.length + 1, "--sides": sides.length }}
    class=${classes("darts-marks", onDart && "keyed", sides.length <= 2 && "few")}>
    <div role="row" class="darts-marks-head">${across(heading, corner)}</div>
    ${numbers.map(row)}${missRow}
  </div>`;
}
