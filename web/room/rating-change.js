import { useFetched } from "../shell/use-fetched.js";

/** @typedef {import("../lobby/shapes.js").RatingChange} RatingChange */

/** "1579 (+79)". @param {RatingChange} change */
export const formatChange = ({ before, after }) =>
  `${after} (${after < before ? "−" : "+"}${Math.abs(after - before)})`;

/** For each seat, what a finished game did to its rating.
 * @param {import("../shell/protocol.js").Room} room @returns {(RatingChange | null)[]} */
export const useRatingChanges = ({ sala, rated }) =>
  useFetched(rated ? `api/rooms/${sala}/ratings` : null).data?.changes ?? [];
