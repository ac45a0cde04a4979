import { useModal } from "../components/dialog.js";
import { Icon } from "../components/icon.js";
import { Avatar, GuestMark, seatName } from "../components/seat.js";
import { classes, html, useState } from "../shell/html.js";
import { translator } from "../shell/i18n.js";
import { href } from "../shell/router.js";
import { report, useAction } from "../shell/use-action.js";
import { Links } from "./menu.js";
import { formatChange, useRatingChanges } from "./rating-change.js";
import { explanation, headline, names, verdict } from "./wording.js";

/** @typedef {import("../shell/protocol.js").Room} Room */
/** @typedef {import("./link.js").RoomLink} RoomLink */

const t = translator("room");
const CONFETTI = Array.from({ length: 28 }, (_, piece) => ({
  left: `${(piece * 37) % 100}%`,
  animationDelay: `${(piece * 53) % 900}ms`,
  animationDuration: `${1800 + ((piece * 271) % 1300)}ms`,
}));

/** @param {{room: Room}} props */
function Tally({ room }) {
  const { wins, draws } = room.tally;
  const changes = useRatingChanges(room);
  if (room.players.length < 2) return null;
  return html`<div>
    <ol class="tally" aria-label=${t("tally")}>
      ${room.players.map(
        (player, seat) => html`<li class=${classes(room.outcome?.winners.includes(seat) && "won")}>
          <${Avatar} player=${player} seat=${seat} />
          <div class="tally-name">
            <span class="truncate">${seatName(room, seat)}</span><${GuestMark} player=${player} />
            ${changes[seat] && html`<small class="truncate numeric">${formatChange(changes[seat])}</small>`}
          </div>
          <b class="display">${wins[seat]}</b>
        </li>`,
      )}
    </ol>
    ${draws > 0 && html`<p class="muted tally-draws">${t("draws", { count: draws })}</p>`}
  </div>`;
}

/** @param {{room: Room, link: RoomLink}} props */
function Rematch({ room, link }) {
  const [run] = useAction();
  const [wanted, setWanted] = useState(false);
  const { offers, next } = room.rematch;
  if (next)
    return html`<a class="button primary large" href=${href(`/r/${next}`)}>${t("rematch.go")}</a>`;
  if (!room.mine.length) return null;
  const offered = offers.some((seat) => room.mine.includes(seat));
  const others = offers.filter((seat) => !room.mine.includes(seat) && !room.players[seat]?.bot);
  const asked = !offered && others.length > 0;
  const answer = (/** @type {boolean} */ want) => () =>
    run(async () => {
      setWanted(false);
      const sent = await link.send("rematch", { want });
      setWanted(want && sent.ok);
      report(sent);
    });
  return html`<div class="rematch">
    <p role="status">
      ${offered && t("rematch.waiting")}
      ${wanted && !offered && !asked && t("rematch.declined")}
      ${asked && t("rematch.asked", { name: names(room, others), count: others.length })}
    </p>
    <div class="actions">
      <button class=${classes("button large", !offered && "primary")} onClick=${answer(!offered)}>
        <${Icon} name=${offered ? "close" : "again"} />
        ${t(offered ? "rematch.withdraw" : asked ? "rematch.accept" : "rematch")}
      </button>
      ${asked && html`<button class="button large" onClick=${answer(false)}>${t("rematch.decline")}</button>`}
    </div>
  </div>`;
}

/**
 * @param {{room: Room, about: unknown, game: import("../games/interface.js").GameModule,
 *   link: RoomLink, onClose: () => void}} props
 */
export function Result({ room, about, game, link, onClose }) {
  const mood = verdict(room);
  // The heading takes the focus, so that a key pressed for the last move does not press a button.
  return html`<dialog class=${`result ${mood}`} aria-labelledby="result-title" ...${useModal(onClose)}
    onClick=${undefined}>
    <div class="awning" />
    ${mood === "win" && html`<div class="confetti">${CONFETTI.map((style) => html`<i style=${style} />`)}</div>`}
    <div class="result-body">
      <div class="result-head">
        <h2 id="result-title" tabindex="-1" autofocus>${headline(room)}</h2>
        <p>${explanation(room)}</p>
      </div>
      <div class="card stack">
        ${game.Summary && html`<${game.Summary} room=${room} about=${about} />`}
        <${Tally} room=${room} />
        <${Rematch} room=${room} link=${link} />
        <div class="actions">
          <${Links} room=${room} game=${game} />
          <button class="button" onClick=${onClose}>${t("seeBoard")}</button>
          <a class="button" href=${href("/")}>${t("home")}</a>
        </div>
      </div>
    </div>
  </dialog>`;
}
