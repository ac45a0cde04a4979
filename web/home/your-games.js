import { playerName } from "../components/seat.js";
import { gameArt, gameTitle } from "../games/load.js";
import { classes, html, useEffect, useState } from "../shell/html.js";
import { formatList, translator } from "../shell/i18n.js";
import { href } from "../shell/router.js";
import { me } from "../shell/session.js";
import { on } from "../shell/socket.js";
import { useFetched } from "../shell/use-fetched.js";

const t = translator("home");

/** @param {{room: import("../lobby/shapes.js").Listed & {status: string, yourTurn: boolean}}} props */
function WayBack({ room }) {
  const others = room.players.filter((player) => player && player.id !== me.value?.id);
  const note = t(room.yourTurn ? "yours.turn" : `yours.${room.status}`);
  return html`<a class=${classes("card", room.yourTurn && "due")} href=${href(`/r/${room.sala}`)}>
    <img src=${gameArt(room.game)} alt="" />
    <b class="truncate">${note} · ${gameTitle(room.game)}</b>
    <small class="truncate">${formatList(others.map(playerName)) || room.sala}</small>
  </a>`;
}

/**
 * The player's unfinished games. They take the place of `children`, so that nothing below moves.
 * @param {{children: import("../shell/html.js").Children}} props
 */
export default function YourGames({ children }) {
  const [version, setVersion] = useState(0);
  /** @type {Parameters<typeof WayBack>[0]["room"][] | undefined} */
  const rooms = useFetched("api/me/games", version).data?.rooms;
  useEffect(() => on("yourTurn", () => setVersion((count) => count + 1)), []);
  if (!rooms?.length) return children;
  return html`<nav class="home-yours" aria-label=${t("yours")}>
    ${rooms.map((room) => html`<${WayBack} key=${room.sala} room=${room} />`)}
  </nav>`;
}
