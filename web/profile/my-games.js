import { Segmented } from "../components/fields.js";
import { gameChoices, List, Pager, profileLink, RoomRow } from "../lobby/rows.js";
import { classes, html, useEffect, useState } from "../shell/html.js";
import { formatDuration, TIME_UNITS, translator } from "../shell/i18n.js";
import { href } from "../shell/router.js";
import { me } from "../shell/session.js";
import { on } from "../shell/socket.js";
import { useTitle } from "../shell/title.js";
import { useFetched } from "../shell/use-fetched.js";
import { useKept } from "../shell/use-kept.js";
import { FinishedGames } from "./finished-games.js";

/**
 * @typedef {import("../lobby/shapes.js").Listed & {status: string, yourTurn: boolean,
 *   remainingMs: number | null}} Unfinished
 */

const t = translator("profile");
const REFRESH_MS = 20_000;

/** @param {number} ms */
function timeLeft(ms) {
  const unit = Object.values(TIME_UNITS).find((size) => ms >= size * 1000);
  return unit && t("left", { time: formatDuration(Math.round(ms / 1000 / unit) * unit) });
}

/** @param {{player: string}} props */
function InProgress({ player }) {
  const [page, setPage] = useKept("page", 0);
  const [version, setVersion] = useState(0);
  const { data } = useFetched(`api/me/games?page=${page}`, version);
  useEffect(() => {
    const refresh = () => setVersion((count) => count + 1);
    const timer = setInterval(() => document.hidden || refresh(), REFRESH_MS);
    const stop = on("yourTurn", refresh);
    return () => {
      clearInterval(timer);
      stop();
    };
  }, []);

  const row = (/** @type {Unfinished} */ room) =>
    html`<${RoomRow} key=${room.sala} room=${room} without=${player} to=${`/r/${room.sala}`}
      note=${room.yourTurn && room.remainingMs && timeLeft(room.remainingMs)}>
      <span class=${classes("badge", room.yourTurn && "urgent")}>
        ${t(room.yourTurn ? "yourTurn" : `stage.${room.status}`)}
      </span>
    <//>`;
  return html`
    <${List} empty=${t("inProgress.none")}>${data?.rooms.map(row)}<//>
    <${Pager} page=${page} more=${data?.more} onChange=${setPage} />
  `;
}

export default function MyGames() {
  const [game, setGame] = useKept("game", "");
  useTitle(t("myGames"));
  if (!me.value) return null;
  return html`<div class="page stack profile">
    <div class="list-head">
      <h1>${t("myGames")}</h1>
      <a class="button" href=${profileLink(me.value)}>${t("myProfile")}</a>
    </div>
    ${!me.value.account && html`<p class="muted">${t("guestGames")} <a href=${href("/account?then=back")}>${t("otherDevice")}</a></p>`}
    <section class="stack" aria-labelledby="in-progress">
      <h2 id="in-progress">${t("inProgress")}</h2>
      <${InProgress} player=${me.value.id} />
    </section>
    <section class="stack" aria-labelledby="finished">
      <div class="list-head">
        <h2 id="finished">${t("finished")}</h2>
        <${Segmented} label=${t("game")} hideLabel value=${game} onChange=${setGame}
          choices=${[["", t("all")], ...gameChoices()]} />
      </div>
      <${FinishedGames} key=${game} player=${me.value.id} game=${game} />
    </section>
  </div>`;
}
