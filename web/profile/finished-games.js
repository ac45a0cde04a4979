import { List, Pager, RoomRow } from "../lobby/rows.js";
import { formatChange } from "../room/rating-change.js";
import { html } from "../shell/html.js";
import { language, translator } from "../shell/i18n.js";
import { useFetched } from "../shell/use-fetched.js";
import { useKept } from "../shell/use-kept.js";

/**
 * @typedef {import("../lobby/shapes.js").Listed & {finishedAt: number, result: string,
 *   rating: import("../lobby/shapes.js").RatingChange | null}} Finished
 */

const t = translator("profile");

/** @param {number} at */
export function formatDay(at) {
  const year = new Date(at).getFullYear() === new Date().getFullYear() ? undefined : "numeric";
  return new Date(at).toLocaleDateString(language.value, { day: "numeric", month: "short", year });
}

/** Give it a new `key` with a new filter. @param {{player: string, game?: string, against?: string}} props */
export function FinishedGames({ player, game = "", against = "" }) {
  const [cursors, setCursors] = useKept(`cursors ${game} ${against}`, /** @type {string[]} */ ([]));
  const filters = Object.entries({ game, against, before: cursors.at(-1) ?? "" });
  const query = new URLSearchParams(filters.filter(([, value]) => value));
  const { data } = useFetched(`api/players/${player}/games?${query}`);
  const turn = (/** @type {number} */ page) =>
    setCursors([...new Set([...cursors, data.next])].slice(0, page));

  const row = (/** @type {Finished} */ room) =>
    html`<${RoomRow} key=${room.sala} room=${room} without=${player} to=${`/r/${room.sala}/replay`}
      note=${formatDay(room.finishedAt)}>
      <span class=${`verdict ${room.result}`}>
        <b>${t(room.players.length > 1 ? `result.${room.result}` : "result.solo")}</b>
        ${room.rating && html`<small class="numeric">${formatChange(room.rating)}</small>`}
      </span>
    <//>`;
  return html`
    <${List} empty=${t("finished.none")}>${data?.rooms.map(row)}<//>
    <${Pager} page=${cursors.length} more=${Boolean(data?.next)} onChange=${turn} />
  `;
}
