import { seatName } from "../../components/seat.js";
import { classes, html } from "../../shell/html.js";
import { formatNumber, translator } from "../../shell/i18n.js";
import { Digits, Pegs } from "./digits.js";
import { Knowledge, roughly } from "./knowledge.js";

/**
 * @typedef {import("./board.js").Room} Room
 * @typedef {import("./board.js").Guess & import("./knowledge.js").Known & {turno: number,
 *   left: number, expectedLeft: number, contradicts: number | null,
 *   better: {intento: string, expectedLeft: number} | null}} Reviewed
 * @typedef {{target: string | null, guesses: Reviewed[]}} Search
 */

const t = translator("games/pica-y-fija");

/** @param {{room: Room, review: {seats: Search[]}}} props */
export function Review({ room, review: { seats } }) {
  const all = seats.flatMap(({ guesses }) => guesses)[0]?.possible;
  if (!all) return html`<p class="card muted">${t("review.empty")}</p>`;
  return html`<div class=${classes("pyf-review", room.mine[0] === 1 && "pyf-second")}>
    <${Race} room=${room} seats=${seats} all=${all} />
    ${(room.mine[0] === 1 ? [1, 0] : [0, 1]).map(
      (seat) => html`<section class=${`card seat-${seat}`}>
        <header>
          <h2 class="truncate">${seatName(room, seat)}</h2>
          <span class="muted">${t("review.target")}</span>
          <${Digits} value=${seats[seat].target} />
        </header>
        <ol>${seats[seat].guesses.map((guess) => html`<${Step} guess=${guess} all=${all} />`)}</ol>
      </section>`,
    )}
  </div>`;
}

/** How far along a count is from 1 to `all`. Each clue divides, so the scale does too. */
const logShare = (/** @type {number} */ count, /** @type {number} */ all) =>
  Math.log(count) / Math.log(all);

/** @param {{room: Room, seats: Search[], all: number}} props */
function Race({ room, seats, all }) {
  const lines = seats.map(({ guesses }) => [all, ...guesses.map(({ left }) => left)]);
  const turns = Math.max(...lines.map((line) => line.length - 1));
  const height = (/** @type {number} */ count) => 100 - 100 * logShare(count, all);
  const levels = [1, 10, 100, 1e3, 1e4, 1e5].filter((count) => count * 3 < all).concat(all);
  const ticks = [...Array(turns + 1).keys()].filter((turn) => turn % Math.ceil(turns / 12) === 0);
  const spoken = lines.map((line, seat) => `${seatName(room, seat)}: ${line.join(", ")}`);
  return html`<figure class="card pyf-race">
    <figcaption>
      <b>${t("review.race")}</b>
      ${lines.map((_, seat) => html`<span class=${`seat-${seat}`}>${seatName(room, seat)}</span>`)}
    </figcaption>
    <svg role="img" aria-label=${spoken.join(". ")}>
      ${levels.map(
        (
          count,
        ) => html`<line class="grid" x2="100%" y1="${height(count)}%" y2="${height(count)}%" />
          <text x="-10" y="${height(count)}%" dy="4" text-anchor="end">${formatNumber(count)}</text>`,
      )}
      ${ticks.map((turn) => html`<text x="${(100 * turn) / turns}%" y="100%" dy="20" text-anchor="middle">${turn}</text>`)}
      ${lines.map((line, seat) => {
        const points = line.map((count, turn) => [(100 * turn) / turns, height(count)]);
        return html`<g class=${`seat-${seat}`}>
          ${points.map(([x, y], turn) => {
            const [fromX, fromY] = points[turn - 1] ?? [x, y];
            return html`<line x1="${fromX}%" y1="${fromY}%" x2="${x}%" y2="${y}%" />
              <circle cx="${x}%" cy="${y}%" r=${seat ? 3.5 : 5} />`;
          })}
        </g>`;
      })}
    </svg>
  </figure>`;
}

/** @param {{guess: Reviewed, all: number}} props */
function Step({ guess, all }) {
  const { turno, intento, picas, fijas, possible, left, contradicts, better } = guess;
  const found = fijas === intento.length;
  return html`<li><details>
    <summary>
      <span class="pyf-step">
        <span class="muted">${turno}</span>
        <${Digits} value=${intento} marks=${found ? [...intento].map(() => "fija") : []} />
        <span class="pyf-step-clue" role="img" aria-label=${t("review.clue", guess)}>
          <${Pegs} kind="fija" count=${fijas} /><${Pegs} kind="pica" count=${picas} />
        </span>
        <span class="numeric">${formatNumber(possible)} → <b>${found ? t("review.found") : formatNumber(left)}</b></span>
      </span>
      <span class="pyf-narrowing" aria-hidden="true"
        style=${{ "--before": logShare(possible, all), "--after": logShare(left, all) }} />
      ${contradicts && html`<span class=${classes("pyf-remark", better && "slip")}>${t("review.contradicts", { turno: contradicts })}</span>`}
      ${
        better
          ? html`<span class="pyf-remark">
              ${t("review.better")} <${Digits} value=${better.intento} />${" "}
              ${possible > 1 && t("review.leaves", { left: roughly(better.expectedLeft), instead: roughly(guess.expectedLeft) })}
            </span>`
          : html`<span class="pyf-remark best">${t("review.best")}</span>`
      }
    </summary>
    <p class="muted">${t("review.known")}</p>
    <${Knowledge} known=${guess} />
  </details></li>`;
}
