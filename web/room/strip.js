import { Countdown, formatClock, useSecondsUntil } from "../components/countdown.js";
import { Avatar, GuestMark, seatName } from "../components/seat.js";
import { botLabel } from "../games/load.js";
import { classes, html, useLayoutEffect, useRef } from "../shell/html.js";
import { translator } from "../shell/i18n.js";

/** @typedef {import("../shell/protocol.js").Room} Room */

const t = translator("room");

/** @param {{room: Room, seat: number}} props */
function Caption({ room, seat }) {
  const seconds = useSecondsUntil(room.outcome ? null : room.awaySince[seat]);
  const level = room.players[seat]?.bot;
  if (room.left.includes(seat)) return html`<small class="truncate">${t("out")}</small>`;
  if (seconds !== null) {
    return html`<small class="strip-away">${t("away", { time: formatClock(Math.max(0, -seconds)) })}</small>`;
  }
  const wins = room.tally.wins[seat];
  const caption = [
    level && botLabel(room.game, level),
    room.mine.length === 1 && room.mine[0] === seat && t("you"),
    wins && t("wins", { count: wins }),
  ];
  return html`<small class="truncate"><${GuestMark} player=${room.players[seat]} /> ${caption.filter(Boolean).join(" · ")}</small>`;
}

/** The players, in seat order. @param {{room: Room, game: import("../games/interface.js").GameModule}} props */
export function Strip({ room, game: { SeatDetail, showsDeadline } }) {
  const list = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => {
    const mover = /** @type {HTMLElement | undefined} */ (list.current?.children[room.toMove[0]]);
    if (mover) list.current?.scrollTo({ left: mover.offsetLeft - mover.offsetWidth });
  }, [room.toMove[0]]);
  const timed = room.toMove.find((seat) => room.mine.includes(seat)) ?? room.toMove[0];
  const crowded = room.players.length > 2;

  return html`<ol ref=${list} aria-label=${t("players")} tabindex=${room.players.length > 4 ? 0 : undefined}
    class=${classes("strip", crowded && "crowded", SeatDetail && "detailed")}>
    ${room.players.map(
      (
        player,
        seat,
      ) => html`<li class=${`seat-${seat % 8}`} aria-current=${room.toMove.includes(seat)}>
        <${Avatar} player=${player} seat=${seat} />
        <span class="strip-name">
          <b class="truncate">${seatName(room, seat)}</b>
          <${Caption} room=${room} seat=${seat} />
        </span>
        ${seat === timed && !showsDeadline?.(room) && html`<${Countdown} deadline=${room.deadline} />`}
        ${SeatDetail && html`<span class="strip-detail"><${SeatDetail} room=${room} seat=${seat} /></span>`}
      </li>`,
    )}
  </ol>`;
}
