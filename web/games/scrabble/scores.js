import { formatClock, useSecondsUntil } from "../../components/countdown.js";
import { seatName } from "../../components/seat.js";
import { classes, html } from "../../shell/html.js";
import { Tiles } from "./tile.js";
import { t } from "./wording.js";

/** @typedef {import("./shapes.js").Room} Room */

const LOW_SECONDS = 60;

/** @param {{room: Room, seat: number, ms: number}} props */
function GameClock({ room, seat, ms }) {
  const running = room.state.clockRunning === seat && !room.outcome && !room.replayed;
  const seconds = useSecondsUntil(running ? room.changedAt + ms : null) ?? Math.ceil(ms / 1000);
  const over = seconds < 0;
  return html`<span role="timer" title=${t(over ? "clock.over" : "clock")}
    class=${classes("scr-clock", running && "running", seconds < LOW_SECONDS && "low", over && "over")}>
    ${over && "−"}${formatClock(Math.abs(seconds))}
  </span>`;
}

/** Without a turn timer, the room counts down to the loss on time, which reads as a second clock.
 * @param {Room} room */
export const showsDeadline = (room) =>
  room.state.clockRunning !== null && room.tiempoTurno === null;

/** A player's score and clock, in the strip. @param {{room: Room, seat: number}} props */
export function SeatDetail({ room, seat }) {
  const { scores, clocks, left } = room.state;
  const gone = left[seat] && room.players.length > 2;
  return html`<span class=${classes("scr-seat", clocks && "timed")}>
    <b class="display">${gone ? html`<s title=${t("listed.left", {})}>${scores[seat]}</s>` : scores[seat]}</b>
    ${clocks && html`<${GameClock} room=${room} seat=${seat} ms=${clocks[seat]} />`}
  </span>`;
}

/** The final scores, with each player's best play and the tiles left over.
 * @param {{room: Room, about: import("./shapes.js").About}} props */
export function Standings({ room, about }) {
  if (!room.state) return null;
  const { scores, racks, moves, left } = room.state;
  const tileSet = about.languages[room.options.language].tiles;
  const won = (/** @type {number} */ seat) => Number(room.outcome?.winners.includes(seat));
  const order = [...scores.keys()].sort(
    (a, b) => won(b) - won(a) || Number(left[a]) - Number(left[b]) || scores[b] - scores[a],
  );
  return html`<ol class="scr-standings" aria-label=${t("standings")}>
    ${order.map((seat) => {
      const [best] = moves
        .filter((entry) => entry.seat === seat && entry.type === "play" && !entry.withdrawn)
        .sort((a, b) => b.score - a.score);
      const leaving = moves.find((entry) => entry.seat === seat && entry.type === "left");
      const note = leaving
        ? t("listed.left", leaving)
        : best && t("best", { word: best.words[0], score: best.score });
      return html`<li class=${`seat-${seat}`}>
        <b class="truncate">${seatName(room, seat)}</b>
        ${note && html`<small class="muted">${note}</small>`}
        <${Tiles} tileSet=${tileSet} letters=${racks?.[seat] ?? []} />
        <b class="display">${scores[seat]}</b>
      </li>`;
    })}
  </ol>`;
}
