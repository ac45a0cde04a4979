// How a room's situation is put into words.
import { seatName } from "../components/seat.js";
import { formatList, translator } from "../shell/i18n.js";
import { isMyTurn } from "./snapshot.js";

/** @typedef {import("../shell/protocol.js").Room} Room */

const t = translator("room");

/** @param {Room} room @param {number[]} seats */
export const names = (room, seats) => formatList(seats.map((seat) => seatName(room, seat)));

/** How the game ended for this viewer. Onlookers share the winner's joy. @param {Room} room */
export function verdict({ outcome, mine }) {
  if (!outcome?.winners.length) return "draw";
  return !mine.length || mine.some((seat) => outcome.winners.includes(seat)) ? "win" : "loss";
}

/** "You won!" or "Ana wins". @param {Room} room */
export function headline(room) {
  const winners = room.outcome?.winners ?? [];
  if (!winners.length) return t(room.players.length > 1 ? "result.draw" : "result.over");
  if (room.mine.length === 1) return t(`result.${verdict(room)}`);
  return t("result.winner", { name: names(room, winners), count: winners.length });
}

/** Why the game ended. @param {Room} room */
export function explanation(room) {
  const { winners = [], reason } = room.outcome ?? {};
  const losers = [...room.players.keys()].filter((seat) => !winners.includes(seat));
  const translate = translator(`games/${room.game}`);
  // With several losers, the shared reasons tell only how the last of them left.
  const shared = t.has(`reason.${reason}`);
  const winner = names(room, winners);
  if (shared && losers.length > 1) return t("result.othersLeft", { winner });
  if (!translate.has(`reason.${reason}`)) return "";
  return translate(`reason.${reason}`, {
    winner,
    loser: names(room, losers),
    winners: winners.length,
    losers: losers.length,
  });
}

/** Whose turn it is, or who won. @param {Room} room */
export function situation(room) {
  if (room.outcome) return headline(room);
  if (isMyTurn(room) && room.mine.length === 1) return t("yourTurn");
  if (room.toMove.length === 1 && room.players[room.toMove[0]]?.bot && !room.replayed) {
    return t("thinking");
  }
  return t(room.toMove.length > 1 ? "waitingFor" : "turnOf", { name: names(room, room.toMove) });
}
