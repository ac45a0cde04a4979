import { Segmented } from "../components/fields.js";
import {
  formatRating,
  gameChoices,
  gamesForTwo,
  List,
  Pager,
  Portrait,
  profileLink,
} from "../lobby/rows.js";
import { html } from "../shell/html.js";
import { translator } from "../shell/i18n.js";
import { me } from "../shell/session.js";
import { useTitle } from "../shell/title.js";
import { useFetched } from "../shell/use-fetched.js";
import { useKept } from "../shell/use-kept.js";

/**
 * @typedef {import("../lobby/shapes.js").Rating & {rank: number, games: number,
 *   player: import("../lobby/shapes.js").Player}} Place
 */

const t = translator("profile", "lobby");

/** @param {Place} place */
const row = (place) =>
  html`<li key=${place.player.id} aria-current=${place.player.id === me.value?.id}>
    <a class="list-row" href=${profileLink(place.player)}>
      <span class="rank display numeric" data-rank=${place.rank}>${place.rank}</span>
      <${Portrait} player=${place.player} />
      <span class="list-text">
        <b class="truncate"><bdi>${place.player.name}</bdi></b>
        <small class="muted">${t("games", { count: place.games })}</small>
      </span>
      <b class="rank-rating display numeric">${formatRating(place)}</b>
    </a>
  </li>`;

export default function Leaderboard() {
  const [{ game, page }, setWanted] = useKept("ranking", { game: gamesForTwo()[0], page: 0 });
  const { data } = useFetched(`api/leaderboards/${game}?page=${page}`);
  useTitle(t("nav.leaderboard"));
  return html`<div class="page stack profile">
    <div class="list-head">
      <h1>${t("nav.leaderboard")}</h1>
      <${Segmented} label=${t("game")} hideLabel value=${game} choices=${gameChoices(gamesForTwo())}
        onChange=${(/** @type {string} */ next) => setWanted({ game: next, page: 0 })} />
    </div>
    <${List} empty=${t("leaderboard.none")}>${data?.players.map(row)}<//>
    <${Pager} page=${page} more=${data?.more}
      onChange=${(/** @type {number} */ next) => setWanted({ game, page: next })} />
    <p class="muted"><small>${t("leaderboard.note")}</small></p>
  </div>`;
}
