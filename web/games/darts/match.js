// The shapes of docs/darts.md, and the words for them.
import { seatName } from "../../components/seat.js";
import { formatList, translator } from "../../shell/i18n.js";

/**
 * @typedef {{mode: "tactics" | "cricket" | "x01", legs: number, sets: number, start: number,
 *   in: string, out: string, bull: boolean, cutThroat: boolean, pairs: boolean}} Options
 * @typedef {{seat: number, leg: number, start: number, beds: string[], darts: number,
 *   points: number, marks: number, bust: boolean}} Visit
 * @typedef {{number: number, side: number | null, decides: string, darts: number}} Leg
 */

/**
 * @typedef {object} State
 * @property {number[]} scores
 * @property {number[]} legs
 * @property {number[]} sets
 * @property {Record<string, number>[]} marks
 * @property {(number | null)[]} averages
 * @property {string[] | null} checkout
 * @property {number[]} sides
 * @property {number[]} numbers
 * @property {number[]} dead
 * @property {number[]} left
 * @property {number} leg
 * @property {number} starter
 * @property {number[]} legDarts
 * @property {Visit | null} visit
 * @property {number} visits
 * @property {Visit | null} lastVisit
 * @property {(number | null)[]} lastScores
 * @property {Leg | null} lastLeg
 * @property {boolean} mustOpen
 * @property {boolean} canBust
 * @property {number[]} finishDarts
 * @property {number} entries
 * @property {{seat: number, entries: number, waiting: number[]} | null} undoRequest
 */

/** @typedef {import("../interface.js").Room<State, Options>} Room */
/** @typedef {import("../interface.js").BoardProps<State, Options>} BoardProps */

export const t = translator("games/darts");

/** A side's number is also that of its first seat. @param {Room} room */
export const sidesOf = (room) => [...new Set(room.state.sides)];

/** @param {Room} room @param {number} side */
export const seatsOf = (room, side) =>
  room.state.sides.flatMap((each, seat) => (each === side ? [seat] : []));

/** @param {Room} room @param {number} side */
export const sideName = (room, side) =>
  formatList(seatsOf(room, side).map((seat) => seatName(room, seat)));

/** Whether it is the turn of a seat on this device. @param {Room} room */
export const isThrowing = ({ mine, state }) => mine.some((seat) => seat === state.visit?.seat);

/** As it is chalked: "T20", "5" or "Bull". @param {string} bed */
export const bedLabel = (bed) =>
  bed === "MISS" ? t("miss") : bed === "D25" ? t("bull") : bed.replace("S", "");

/** As it is said: "Treble 20". @param {string} bed */
export function bedName(bed) {
  if (bed === "MISS") return t("miss");
  return bed.endsWith("25") ? t(`bed.${bed}`) : t(`bed.${bed[0]}`, { number: bed.slice(1) });
}

/** What a visit came to: "60", "5 marks" or "Bust". @param {Room} room @param {Visit} visit */
export function visitScore(room, visit) {
  if (visit.bust) return t("bust");
  if (room.options.mode !== "x01") return t("marks", { count: visit.marks });
  return visit.points ? String(visit.points) : t("noScore");
}

/** The leg that the latest complete visit ended, if it did. @param {State} state */
export const legJustEnded = ({ lastLeg, lastVisit }) =>
  lastLeg && lastLeg.number === lastVisit?.leg ? lastLeg : null;

/** "Leg to Ana, 15 darts", if a leg has just ended and the match goes on. @param {Room} room */
export function legNews(room) {
  const ended = legJustEnded(room.state);
  if (!ended || ended.decides === "match") return "";
  if (ended.side === null) return t("legDrawn");
  const darts = t("darts", { count: ended.darts });
  return t(`won.${ended.decides}`, { darts, name: sideName(room, ended.side) });
}
