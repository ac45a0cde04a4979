import { Loading, Notice } from "../components/notice.js";
import { useGame } from "../games/load.js";
import { Site } from "../shell/header.js";
import { html } from "../shell/html.js";
import { loadBundle, translator } from "../shell/i18n.js";
import { recovered } from "../shell/reload.js";
import { me } from "../shell/session.js";
import { useAsync } from "../shell/use-async.js";
import { useCues } from "./cues.js";
import { Invitation } from "./invitation.js";
import { wasClosed } from "./snapshot.js";
import { useRoom } from "./use-room.js";

const t = translator("room");

/** @template T @param {Promise<T>} module */
const withChat = async (module) => (await Promise.all([recovered(module), loadBundle("chat")]))[0];

/** @param {{sala: string}} props */
export default function RoomPage({ sala }) {
  const { board, refusal, link } = useRoom(sala);
  const game = useGame(board?.room.game);
  // An invitation is shown without these, and they come while the guest types a name.
  const table = useAsync(() => withChat(import("./table.js")), []);
  const lounge = useAsync(() => withChat(import("./waiting-room.js")), []);
  useCues(link);

  const inSite = (/** @type {unknown} */ content) => html`<${Site}>${content}<//>`;
  if (refusal) {
    const missing = refusal.code === "not_found";
    return inSite(html`<${Notice} title=${t(missing ? "missing.title" : "failed.title")} text=${t.refusal(refusal)}>
      ${!missing && html`<button class="button primary" onClick=${() => location.reload()}>${t("retry")}</button>`}
    <//>`);
  }
  if (!board) return html`<${Loading} />`;
  const { room } = board;
  if (wasClosed(room)) {
    return inSite(
      html`<${Notice} title=${t("closed")} text=${t(`reason.${room.outcome?.reason}`)} />`,
    );
  }
  const waiting = room.status === "waiting";
  if (!me.value || (waiting && !room.mine.length)) {
    return inSite(html`<${Invitation} room=${room} link=${link} />`);
  }
  if (waiting) {
    const View = game && lounge ? lounge.WaitingRoom : Loading;
    return inSite(html`<${View} room=${room} link=${link} />`);
  }
  if (!game || !table) return html`<${Loading} />`;
  return html`<${table.Table} board=${board} game=${game} link=${link} />`;
}
