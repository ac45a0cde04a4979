import { api } from "../shell/api.js";
import { useAsync } from "../shell/use-async.js";

/** @typedef {import("../lobby/shapes.js").RatingChange} RatingChange */

/** "1579 (+79)". @param {RatingChange} change */
export const formatChange = ({ before, after }) =>
  `${after} (${after < before ? "−" : "+"}${Math.abs(after - before)})`;

/** For each seat, what a finished game did to its rating.
 * @param {import("../shell/protocol.js").Room} room @returns {(RatingChange | null)[]} */
export function useRatingChanges({ sala, rated }) {
  const answer = useAsync(async () => (rated ? api(`api/rooms/${sala}/ratings`) : null), [sala]);
  return answer?.ok ? answer.data.changes : [];
}
