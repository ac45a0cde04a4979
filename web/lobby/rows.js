// The lines that the lobby's, the profile's and the leaderboard's lists are made of.
import { IconButton } from "../components/icon.js";
import { Loading } from "../components/notice.js";
import { Avatar, GuestMark, playerName } from "../components/seat.js";
import { gameArt, gameTitle, terms, useGame } from "../games/load.js";
import { cards } from "../games/registry.js";
import { html } from "../shell/html.js";
import { translator } from "../shell/i18n.js";
import { href } from "../shell/router.js";
import { catalogue } from "../shell/session.js";

/** @typedef {import("../shell/html.js").Children} Children */
/** @typedef {import("./shapes.js").Player} Player */

const t = translator("lobby");

export const gameNames = () => Object.keys(cards).filter((name) => name in catalogue.value);

/** Challenges and quick match, and so ratings, are for games that two can play. */
export const gamesForTwo = () =>
  gameNames().filter((name) => {
    const [fewest, most] = catalogue.value[name].seats;
    return fewest <= 2 && most >= 2;
  });

/** For `Segmented`. */
export const gameChoices = (names = gameNames()) => names.map((game) => [game, gameTitle(game)]);

/** @param {import("./shapes.js").Rating} rating */
export const formatRating = ({ rating, provisional }) => `${rating}${provisional ? "?" : ""}`;

/** @param {Player} player */
export const profileLink = (player) => href(`/p/${player.id}`);

/** A player keeps one colour everywhere. @param {{player: Player & {status?: string}}} props */
export const Portrait = ({ player }) =>
  html`<span class="portrait" data-status=${player.status}>
    <${Avatar} player=${player} seat=${Number.parseInt(player.id?.[0] ?? "0", 16)} />
  </span>`;

/**
 * A room as a link, named for those of its players who are not `without`.
 * @param {{room: import("./shapes.js").Listed, to: string, without?: string, note?: string,
 *   children: Children}} props
 */
export function RoomRow({ room, to, without, note, children }) {
  useGame(room.game);
  const others = room.players.filter((player) => !without || player?.id !== without);
  const details = [note, gameTitle(room.game), room.rated && t("rated"), terms(room)];
  return html`<li><a class="list-row" href=${href(to)}>
    <img class="list-art" src=${gameArt(room.game)} alt="" />
    <span class="list-text">
      <b class="list-names list-several">
        ${(others.length ? others : room.players).map(
          (player) => html`<span>
            <bdi class="truncate">${playerName(player)}</bdi><${GuestMark} player=${player} />
          </span>`,
        )}
      </b>
      <small class="truncate muted">${details.filter(Boolean).join(" · ")}</small>
    </span>
    ${children}
  </a></li>`;
}

/** @param {{empty: string, children: unknown[] | undefined}} props `children` is undefined at first */
export function List({ empty, children }) {
  if (!children) return html`<div class="list-pending"><${Loading} /></div>`;
  return children.length
    ? html`<ul class="list card">${children}</ul>`
    : html`<p class="list-empty muted">${empty}</p>`;
}

/** @param {{page: number, more: boolean | undefined, onChange: (page: number) => void}} props */
export const Pager = ({ page, more, onChange }) =>
  page > 0 || more
    ? html`<div class="pager">
        <${IconButton} icon="back" label=${t("page.previous")} disabled=${!page}
          onClick=${() => onChange(page - 1)} />
        <span class="muted">${t("page", { number: page + 1 })}</span>
        <${IconButton} icon="next" label=${t("page.next")} disabled=${!more}
          onClick=${() => onChange(page + 1)} />
      </div>`
    : null;
