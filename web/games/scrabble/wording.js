// How moves, tiles and refusals are put into words.
import { seatName } from "../../components/seat.js";
import { translator } from "../../shell/i18n.js";
import { BLANK, squareName } from "./shapes.js";

/** @typedef {import("./shapes.js").Entry} Entry */
/** @typedef {import("./shapes.js").Room} Room */

export const t = translator("games/scrabble");

/** "+12", "−4" or "0". @param {number} points */
export const signed = (points) => (points > 0 ? `+${points}` : String(points).replace("-", "−"));

/** @param {import("./shapes.js").TileSet} tileSet @param {string} letter */
export const pointsOf = (tileSet, letter) =>
  tileSet.find((tile) => tile.letter === letter)?.value ?? 0;

/** What a screen reader calls a tile. @param {import("./shapes.js").TileSet} tileSet
 * @param {{letter: string, blank?: boolean}} face */
export function tileName(tileSet, { letter, blank }) {
  if (letter === BLANK) return t("blank");
  return blank
    ? t("blank.as", { letter })
    : t("tile", { letter, score: pointsOf(tileSet, letter) });
}

/** A move as a sentence. @param {Entry} entry @param {string} name @param {boolean} you */
export const narrate = (entry, name, you = false) =>
  t(`told.${entry.type}`, { ...entry, name, you, score: Math.abs(entry.score) });

/** @param {Entry} entry @param {Room} room */
export const narrateIn = (entry, room) =>
  narrate(entry, seatName(room, entry.seat), room.mine.includes(entry.seat));

/** A challenge and what it cost. @param {Entry[]} entries @param {Room} room */
export const narrateChallenge = (entries, room) =>
  entries
    .filter(({ type }) => ["challenge", "bonus", "lostTurn"].includes(type))
    .map((entry) => narrateIn(entry, room))
    .join(" ");

/** @param {import("../../shell/protocol.js").Refusal} refusal */
export const explain = (refusal) =>
  t.refusal(
    "row" in refusal ? { ...refusal, square: squareName(/** @type {any} */ (refusal)) } : refusal,
  );
