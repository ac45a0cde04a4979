import { Avatar, GuestMark, playerName } from "../components/seat.js";
import { gameTitle, loadGame, terms } from "../games/load.js";
import { api } from "../shell/api.js";
import { html, useEffect, useState } from "../shell/html.js";
import { formatList, translator } from "../shell/i18n.js";
import { joinRoom } from "../shell/rooms.js";
import { me } from "../shell/session.js";
import { on, send, whenConnected } from "../shell/socket.js";
import { report, useAction } from "../shell/use-action.js";
import { useAsync } from "../shell/use-async.js";

/** @typedef {import("../shell/protocol.js").Snapshot} Listed */

const t = translator("home");
const POLL_MS = 5000;

/** Someone without a name has no connection, so they ask now and then. */
function useOpenRooms() {
  const [rooms, setRooms] = useState(/** @type {Listed[] | null} */ (null));
  useEffect(() => {
    if (me.value) {
      const stops = [
        on("lobby", (event) => setRooms(event.rooms)),
        whenConnected(() => send("lobby")),
        () => send("lobby", { on: false }),
      ];
      return () => {
        for (const stop of stops) stop();
      };
    }
    const poll = () => api("api/lobby").then((answer) => answer.ok && setRooms(answer.data.rooms));
    const timer = setInterval(() => document.hidden || poll(), POLL_MS);
    poll();
    return () => clearInterval(timer);
  }, [me.value?.id]);
  return rooms;
}

/** @param {{room: Listed}} props */
function OpenRoom({ room }) {
  // The game only words the options, so the row can do without it.
  useAsync(() => loadGame(room.game).catch(() => null), [room.game]);
  const [run] = useAction();
  const seated = room.players.filter((player) => player !== null);
  const mine = me.value && seated.some((player) => player.id === me.value?.id);
  return html`<li>
    <${Avatar} player=${seated[0]} />
    <div>
      <p class="truncate"><b>${gameTitle(room.game)}</b> · ${formatList(seated.map(playerName))}</p>
      <p class="truncate muted"><small><${GuestMark} player=${seated.find((player) => player.id && !player.account)} /> ${terms(room)}</small></p>
    </div>
    <span class="badge">${seated.length}/${room.players.length}</span>
    <button class="button" onClick=${() => run(() => joinRoom(room.sala).then(report))}>
      ${t(mine ? "return" : "sit")}
    </button>
  </li>`;
}

export function OpenRooms() {
  const rooms = useOpenRooms();
  return html`<section class="home-open" aria-label=${t("open.title")}>
    <h2>${t("open.title")}</h2>
    ${
      rooms?.length
        ? html`<ul class="card">
            ${rooms.map((room) => html`<${OpenRoom} key=${room.sala} room=${room} />`)}
          </ul>`
        : html`<p class="list-empty muted">${rooms && t("open.none")}</p>`
    }
  </section>`;
}
