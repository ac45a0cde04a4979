import { Avatar, GuestMark, seatName } from "../components/seat.js";
import { classes, html } from "../shell/html.js";

/**
 * The seats around a café table, with `children` on its top.
 * @param {{room: import("../shell/protocol.js").Room, children: import("../shell/html.js").Children}} props
 */
export function RoundTable({ room, children }) {
  const count = room.players.length;
  return html`<div class="round-table">
    <div class="round-table-top">${children}</div>
    <ol>
      ${room.players.map(
        (player, seat) => html`<li key=${`${seat}:${Boolean(player)}`}
          class=${classes(!player && "muted", seat > 0 && seat < count / 2 && "far")}
          style=${{ "--angle": `${0.5 + seat / count}turn` }}>
          <${Avatar} player=${player} seat=${seat} />
          <span class="truncate">${seatName(room, seat)}</span>
          <${GuestMark} player=${player} />
        </li>`,
      )}
    </ol>
  </div>`;
}
