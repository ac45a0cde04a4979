import { Dialog } from "../components/dialog.js";
import { Icon } from "../components/icon.js";
import { GuestMark } from "../components/seat.js";
import { gameTitle, terms } from "../games/load.js";
import { html } from "../shell/html.js";
import { translator } from "../shell/i18n.js";
import { href } from "../shell/router.js";
import { me } from "../shell/session.js";
import { Settings } from "../shell/settings.js";
import { report } from "../shell/use-action.js";
import { useClaimable } from "./claim.js";
import { isPlaying } from "./snapshot.js";

/** @typedef {import("../shell/protocol.js").Room} Room */
/** @typedef {import("../games/interface.js").GameModule} GameModule */

const t = translator("room");

/** The review, once there is one, and the game's own links. @param {{room: Room, game: GameModule}} props */
export function Links({ room, game }) {
  const review = { label: t("review"), href: href(`/r/${room.sala}/review`), icon: "chart" };
  const replay = { label: t("replay"), href: href(`/r/${room.sala}/replay`), icon: "undo" };
  /** @type {ReturnType<NonNullable<GameModule["links"]>>} */
  const links = [
    ...(room.outcome ? [replay] : []),
    ...(room.outcome && game.Review ? [review] : []),
    ...(game.links?.(room) ?? []),
  ];
  return links.map(
    (link) => html`<a class="button" href=${link.href} download=${link.download ? "" : undefined}
      target=${link.newTab ? "_blank" : undefined}>
      ${link.icon && html`<${Icon} name=${link.icon} />`}${link.label}
    </a>`,
  );
}

/**
 * @param {{room: Room, game: GameModule, link: import("./link.js").RoomLink,
 *   show: (dialog: string) => void}} props
 */
export function Menu({ room, game, link, show }) {
  const canClaim = useClaimable(room).length > 0;
  /** @param {string} icon @param {string} label @param {() => unknown} action */
  const item = (icon, label, action) =>
    html`<button class="button" onClick=${action}><${Icon} name=${icon} />${label}</button>`;
  const others = room.players.filter((player, seat) => player?.id && !room.mine.includes(seat));
  const claim = () => {
    show("");
    link.send("claim").then(report);
  };
  return html`<${Dialog} title=${gameTitle(room.game)} onClose=${() => show("")}>
    <p class="muted">${terms(room)}${room.rated && ` · ${t("rated")}`}</p>
    <div class="actions">
      ${item("help", t("howToPlay"), () => show("help"))}
      ${item("share", t("invite"), () => show("share"))}
      <${Links} room=${room} game=${game} />
      ${canClaim && item("clock", t(room.players.length > 2 ? "claim.some" : "claim"), claim)}
      ${isPlaying(room) && item("flag", t("resign"), () => show("resign"))}
      ${
        isPlaying(room) &&
        !me.value?.account &&
        html`<a class="button" href=${href("/account?then=back")}><${Icon} name="screen" />${t("otherDevice")}</a>`
      }
      ${others.map(
        (player) => html`<a class="button" href=${href(`/p/${player?.id}`)}>
          <${Icon} name="person" /><bdi>${player?.name}</bdi><${GuestMark} player=${player} />
        </a>`,
      )}
    </div>
    <${Settings} />
  <//>`;
}
