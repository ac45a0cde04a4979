import { Chat } from "../chat/panel.js";
import { useChat } from "../chat/use-chat.js";
import { Confirm } from "../components/dialog.js";
import { HowToPlay } from "../components/how-to-play.js";
import { gameTitle, terms } from "../games/load.js";
import { html, useEffect, useRef, useState } from "../shell/html.js";
import { translator } from "../shell/i18n.js";
import { navigate } from "../shell/router.js";
import { useTitle } from "../shell/title.js";
import { report } from "../shell/use-action.js";
import { RoundTable } from "./round-table.js";
import { Share } from "./share.js";

const t = translator("room");
const MOSTLY = 0.7;

/** @typedef {{room: import("../shell/protocol.js").Room, link: import("./link.js").RoomLink}} Props */

/** On a phone it may be scrolled out of sight, and then new messages are announced. @param {Props} props */
function Talk({ room, link }) {
  const card = useRef(/** @type {HTMLElement | null} */ (null));
  const [inView, setInView] = useState(false);
  useEffect(() => {
    const observer = new IntersectionObserver(
      (changes) => setInView(changes[changes.length - 1].intersectionRatio >= MOSTLY),
      { threshold: MOSTLY },
    );
    if (card.current) observer.observe(card.current);
    return () => observer.disconnect();
  }, []);
  return html`<div ref=${card} class="card"><${Chat} room=${room} link=${link} chat=${useChat(link, inView)} /></div>`;
}

/** @param {Props} props */
export function WaitingRoom({ room, link }) {
  const [shown, show] = useState("");
  const close = () => show("");
  const missing = t("waiting", { count: room.players.filter((player) => !player).length });
  useTitle(missing, gameTitle(room.game));

  async function leave() {
    const answer = await link.send("leave");
    if (answer.ok) navigate("/", { replace: true });
    else report(answer);
  }

  return html`<div class="page gathering">
    <div class="gathering-head">
      <h1 aria-live="polite">${missing}</h1>
      <p class="muted">
        ${[gameTitle(room.game), terms(room), t(room.public ? "public" : "private")].filter(Boolean).join(" · ")}
      </p>
    </div>
    <${RoundTable} room=${room}>
      <small>${t("code")}</small>
      <strong class="room-code display">${room.sala}</strong>
    <//>
    <div class="stack">
      <div class="card"><${Share} room=${room} /></div>
      <${Talk} room=${room} link=${link} />
      <div class="actions">
        <button class="button quiet" onClick=${() => show("help")}>${t("howToPlay")}</button>
        <button class="button quiet" onClick=${() => show("leave")}>${t("leave")}</button>
      </div>
    </div>
    ${shown === "help" && html`<${HowToPlay} game=${room.game} options=${room.options} onClose=${close} />`}
    ${
      shown === "leave" &&
      html`<${Confirm} danger title=${t("leave.ask")} action=${t("leave")} onConfirm=${leave}
        onClose=${close}>${t("leave.text")}<//>`
    }
  </div>`;
}
