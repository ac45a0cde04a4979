import { HowToPlay } from "../components/how-to-play.js";
import { playerName } from "../components/seat.js";
import { gameArt, gameTitle, terms } from "../games/load.js";
import { html, useState } from "../shell/html.js";
import { translator } from "../shell/i18n.js";
import { NameForm } from "../shell/name.js";
import { me } from "../shell/session.js";
import { useTitle } from "../shell/title.js";
import { report, useAction } from "../shell/use-action.js";
import { RoundTable } from "./round-table.js";
import { names } from "./wording.js";

const t = translator("room");

/**
 * What a link opens for someone with no seat.
 * @param {{room: import("../shell/protocol.js").Room, link: import("./link.js").RoomLink}} props
 */
export function Invitation({ room, link }) {
  const [help, showHelp] = useState(false);
  // The form stays up between taking the name and taking the seat.
  const [stranger] = useState(!me.value);
  const [run, busy] = useAction();
  const game = gameTitle(room.game);
  const free = room.status === "waiting";
  const host = playerName(room.players.find((player) => player && !player.bot));
  const sit = () => run(() => link.send("join").then(report));
  useTitle(game);

  return html`<div class="page gathering gathering-invited">
    <div class="gathering-head">
      <h1>${free ? t("invited", { host, game }) : `${game}: ${names(room, [...room.players.keys()])}`}</h1>
      <p class="muted">${terms(room)}</p>
    </div>
    <${RoundTable} room=${room}><img src=${gameArt(room.game)} alt="" /><//>
    <div class="stack">
      ${
        me.value && !stranger
          ? html`<button class="button primary large" aria-busy=${busy} onClick=${sit}>${t("sit")}</button>`
          : html`<${NameForm} action=${t(free ? "sit" : "watch")} onDone=${free ? sit : undefined} />`
      }
      <button class="button quiet" onClick=${() => showHelp(true)}>${t("howToPlay")}</button>
    </div>
    ${help && html`<${HowToPlay} game=${room.game} options=${room.options} onClose=${() => showHelp(false)} />`}
  </div>`;
}
