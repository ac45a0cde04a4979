// The shapes of docs/protocol-lobby.md.

/** @typedef {import("../shell/protocol.js").Player} Player */
/** @typedef {{rating: number, provisional: boolean}} Rating */
/** @typedef {{before: number, after: number}} RatingChange */
/** @typedef {{game: string, options: object, tiempoTurno: number | null, rated: boolean}} Terms */
/** @typedef {Terms & {sala: string, players: (Player | null)[]}} Listed */
/**
 * @typedef {Player & {id: string, status: "online" | "playing" | "away" | "offline",
 *   room: {sala: string, game: string} | null, ratings: Record<string, Rating>}} Person
 */
/** @typedef {Terms & {challenge: string, from: string, to: string, players: Player[]}} Challenge */

export {};
