// Keeps a snapshot up to date from events, and pins its durations to the monotonic clock.

/** @typedef {import("../shell/protocol.js").Room} Room */

/** @param {number | null | undefined} remainingMs @param {number} now */
const deadlineOf = (remainingMs, now) =>
  typeof remainingMs === "number" ? now + remainingMs : null;

/** @param {(number | null)[]} awayMs @param {number} now */
const awaySinceOf = (awayMs, now) => awayMs.map((ms) => (ms === null ? null : now - ms));

/** @param {import("../shell/protocol.js").Snapshot} snapshot @param {number} now @returns {Room} */
export const fromSnapshot = (snapshot, now = performance.now()) => ({
  ...snapshot,
  deadline: deadlineOf(snapshot.remainingMs, now),
  changedAt: now - snapshot.elapsedMs,
  awaySince: awaySinceOf(snapshot.awayMs, now),
});

const STOPPED = { toMove: [], remainingMs: null, deadline: null };

/** @type {Record<string, (event: any, room: Room, now: number) => Partial<Room>>} */
const CHANGES = {
  turn: ({ jugadorId, toMove = [jugadorId], remainingMs }, _, now) => ({
    toMove,
    remainingMs,
    deadline: deadlineOf(remainingMs, now),
  }),
  result: ({ state, ...result }, room, now) => ({
    history: [...room.history, result],
    ...(state && { state, changedAt: now }),
  }),
  state: ({ state, toMove, remainingMs, undone, left = [] }, room, now) => ({
    state,
    toMove,
    left: [...room.left, ...left],
    remainingMs,
    deadline: deadlineOf(remainingMs, now),
    changedAt: now,
    history: undone ? room.history.slice(0, -undone) : room.history,
  }),
  finished: ({ winners, reason, state, tally }, _, now) => ({
    ...STOPPED,
    status: "finished",
    outcome: { winners, reason },
    state,
    tally,
    changedAt: now,
  }),
  closed: ({ reason }) => ({ ...STOPPED, status: "finished", outcome: { winners: [], reason } }),
  presence: ({ awayMs, spectators }, _, now) => ({
    awayMs,
    spectators,
    awaySince: awaySinceOf(awayMs, now),
  }),
  rematch: ({ offers, next }) => ({ rematch: { offers, next } }),
};

export const SNAPSHOT_EVENTS = ["waiting", "salaLista"];
export const CHANGE_EVENTS = Object.keys(CHANGES);

/** @param {Room} room @param {string} name @param {any} event @param {number} now @returns {Room} */
export const applyEvent = (room, name, event, now = performance.now()) => ({
  ...room,
  ...CHANGES[name](event, room, now),
  seq: Math.max(room.seq, event.seq ?? 0),
});

/** Whether the room was closed, rather than played to its end. @param {Room} room */
export const wasClosed = (room) =>
  ["cancelled", "expired", "host"].includes(room.outcome?.reason ?? "");

/** Whether the viewer has a seat that is still in the game. @param {Room} room */
export const isPlaying = ({ status, mine, left }) =>
  status === "playing" && mine.some((seat) => !left.includes(seat));

/** @param {Room} room */
export const isMyTurn = (room) => room.toMove.some((seat) => room.mine.includes(seat));
