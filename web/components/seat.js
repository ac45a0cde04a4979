import { classes, html } from "../shell/html.js";
import { t } from "../shell/i18n.js";
import { me } from "../shell/session.js";
import { Icon } from "./icon.js";

/** @typedef {import("../shell/protocol.js").Player} Player */

/** @param {Player | null | undefined} player */
export function playerName(player) {
  if (!player) return t("seat.open");
  return player.bot ? t("seat.bot") : player.name;
}

/** @param {{players: (Player | null)[]}} room @param {number} seat */
export function seatName({ players }, seat) {
  const name = playerName(players[seat]);
  const shared = players[seat] && players.filter((other) => playerName(other) === name).length > 1;
  return shared ? `${name} ${seat + 1}` : name;
}

/** A disc in the seat's colour. @param {{player: Player | null, seat?: number}} props */
export function Avatar({ player, seat = 0 }) {
  const initial = player && [...player.name][0]?.toUpperCase();
  return html`<span class=${classes("avatar", `seat-${seat % 8}`, !player && "open")} aria-hidden="true">
    ${player?.bot ? html`<${Icon} name="bot" />` : initial}
  </span>`;
}

/** Anyone can take any name as a guest, so this goes with it. @param {{player?: Player | null}} props */
export const GuestMark = ({ player }) =>
  player?.id && !player.account && player.id !== me.value?.id
    ? html`<span class="guest" data-text=${t("guest")} />`
    : null;
