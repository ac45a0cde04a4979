// The shapes of docs/protocol.md.

/** @typedef {{ok: false, code: string, message: string, [detail: string]: any}} Refusal */
/** @typedef {{ok: true, [field: string]: any} | Refusal} Acknowledgement */
/** @typedef {{id?: string, name: string, account: boolean, bot?: string | number | null}} Player */
/** @typedef {{seq: number, jugadorId: number, turno: number, type: string}} Result */
/** @typedef {{kind: "me" | "open" | "bot", name?: string, level?: string | number}} SeatRequest */

/**
 * @typedef {object} GameInfo One entry of `GET /api/games`.
 * @property {[number, number]} seats
 * @property {number | null} tiempoTurno
 * @property {Record<string, any>} options
 * @property {boolean} sharedDevice
 * @property {boolean} bots
 * @property {any} about
 */

/**
 * @template [State=any], [Options=any], [Fields=any]
 * @typedef {object} Snapshot
 * @property {string} sala
 * @property {string} game
 * @property {Options} options
 * @property {number | null} tiempoTurno
 * @property {boolean} public
 * @property {boolean} rated
 * @property {number} seq
 * @property {number | null} jugador
 * @property {number[]} mine
 * @property {"waiting" | "playing" | "finished"} status
 * @property {(Player | null)[]} players
 * @property {number[]} toMove
 * @property {number[]} left
 * @property {number | null} remainingMs
 * @property {number} elapsedMs
 * @property {State} state
 * @property {(Result & Fields)[]} history
 * @property {{winners: number[], reason: string} | null} outcome
 * @property {{wins: number[], draws: number}} tally
 * @property {{offers: number[], next: string | null}} rematch
 * @property {(number | null)[]} awayMs
 * @property {number} spectators
 * @property {boolean} claimable
 */

/**
 * The snapshot, kept up to date by events. Its times are readings of `performance.now()`.
 * @template [State=any], [Options=any], [Fields=any]
 * @typedef {Snapshot<State, Options, Fields> & {
 *   replayed?: boolean,
 *   deadline: number | null, changedAt: number, awaySince: (number | null)[]
 * }} Room
 */

export {};
