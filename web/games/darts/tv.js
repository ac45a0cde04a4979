import { Icon } from "../../components/icon.js";
import { Loading, Notice } from "../../components/notice.js";
import { useOnlooker } from "../../room/use-onlooker.js";
import { useRoom } from "../../room/use-room.js";
import { useWakeLock } from "../../room/use-wake-lock.js";
import { classes, html, useEffect } from "../../shell/html.js";
import { href, navigate } from "../../shell/router.js";
import { Store, useStore } from "../../shell/store.js";
import { CallerSwitch, useCaller } from "./caller.js";
import { Chances } from "./chances.js";
import { Flash } from "./flash.js";
import { Marks } from "./marks.js";
import { sideName, t } from "./match.js";
import { summary } from "./options.js";
import { Caption, Scores } from "./scores.js";
import { VisitBar } from "./visit.js";

/** Not remembered: a freshly loaded page may not speak until someone has pressed something. */
const callerOn = new Store(/** @type {boolean} */ (false));

/** The scoreboard for a big screen, which follows a room and its rematches. @param {{sala: string}} props */
export default function Tv({ sala }) {
  useOnlooker();
  const { board, refusal } = useRoom(sala);
  const next = board?.room.rematch.next;
  useEffect(() => {
    if (next) navigate(`/r/${next}/tv`);
  }, [next]);
  useWakeLock(true);
  if (refusal) return html`<${Notice} title=${t.refusal(refusal)} />`;
  if (!board) return html`<${Loading} />`;
  const { room } = board;
  if (room.game !== "darts") return html`<${Notice} title=${t("tv.dartsOnly")} />`;
  if (!room.state && room.outcome) return html`<${Notice} title=${t("tv.closed")} />`;
  return html`<main tabindex="-1" class=${classes("darts-tv darts-slate", room.options.mode === "x01" ? "x01" : "closing")}>
    <${Heading} room=${room} />
    ${
      room.state
        ? html`<${Match} board=${board} />`
        : html`<p class="darts-tv-waiting">${t("tv.waiting")}<b>${room.sala}</b></p>`
    }
  </main>`;
}

/** @param {{room: import("./match.js").Room}} props */
function Heading({ room }) {
  const on = useStore(callerOn);
  const fill = () =>
    document.fullscreenElement
      ? document.exitFullscreen()
      : document.documentElement.requestFullscreen();
  return html`<div class="darts-tv-head">
    <h1>${summary(room.options)}</h1>
    <${CallerSwitch} labelled on=${on} onChange=${(/** @type {boolean} */ now) => callerOn.set(now)} />
    ${
      document.fullscreenEnabled &&
      html`<button type="button" class="button darts-tool" aria-label=${t("tv.fullScreen")}
        title=${t("tv.fullScreen")} onClick=${fill}><${Icon} path="M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5" /></button>`
    }
    <a class="button darts-tool" href=${href(`/r/${room.sala}`)} aria-label=${t("close")}
      title=${t("close")}><${Icon} name="close" /></a>
  </div>`;
}

/** @param {{board: import("./match.js").BoardProps}} props */
function Match({ board }) {
  const { room } = board;
  useCaller(board, useStore(callerOn));
  return html`<${Scores} room=${room} />
    <${Chances} room=${room} />
    ${room.options.mode !== "x01" && html`<${Marks} room=${room} />`}
    ${room.outcome ? html`<p class="darts-tv-result" role="status">${verdict(room)}</p>` : html`<${VisitBar} room=${room} />`}
    <${Caption} room=${room} />
    <${Flash} ...${board} />`;
}

/** @param {import("./match.js").Room} room */
function verdict(room) {
  const winner = room.outcome?.winners[0];
  if (winner !== undefined)
    return t("tv.winner", { name: sideName(room, room.state.sides[winner]) });
  return t(room.outcome?.reason === "draw" ? "tv.draw" : "tv.over");
}
