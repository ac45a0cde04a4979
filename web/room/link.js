import { api, OFFLINE } from "../shell/api.js";
import { connection, identity, on, send, whenConnected } from "../shell/socket.js";
import { Store } from "../shell/store.js";
import { applyEvent, CHANGE_EVENTS, fromSnapshot, SNAPSHOT_EVENTS } from "./snapshot.js";
import { freshId, Unanswered } from "./unanswered.js";

/** @typedef {import("../shell/protocol.js").Room} Room */
/** @typedef {import("../shell/protocol.js").Refusal} Refusal */
/** @typedef {import("../games/interface.js").Answer} Answer */
/** @typedef {import("../games/interface.js").Stamp} Stamp */
/** @typedef {Stamp & {move: object}} Sent */
/** @typedef {(name: string, event: any, room: Room) => void} Listener */

const RETRY_MS = 700;
const PASSING = ["offline", "unavailable"];

const pause = () => new Promise((resolve) => setTimeout(resolve, RETRY_MS));

/** This page's line to one room: it follows the room through reconnections, and sends moves. */
export class RoomLink {
  room = new Store(/** @type {Room | null} */ (null));
  refusal = new Store(/** @type {Refusal | null} */ (null));
  /** @type {Set<Listener>} */
  #listeners = new Set();
  /** @type {Promise<unknown>} */
  #lastMove = Promise.resolve();
  #snapshotSeq = 0;
  #following = false;
  #clockTimer = 0;

  /** @param {string} sala */
  constructor(sala) {
    this.sala = sala.replace(/\s|%20/g, "").toUpperCase();
  }

  /** @returns {() => void} stops following */
  follow() {
    this.#following = true;
    // A sleeping device's monotonic clock stands still, so waking asks for the time again.
    const wake = () => !document.hidden && connection.value === "open" && this.#enter();
    const stops = [...SNAPSHOT_EVENTS, ...CHANGE_EVENTS].map((name) =>
      on(name, (event) => event.sala === this.sala && this.#hear(name, event)),
    );
    stops.push(whenConnected(() => this.#enter()));
    document.addEventListener("visibilitychange", wake);
    if (!identity()) this.#enter();
    return () => {
      this.#following = false;
      for (const stop of stops) stop();
      document.removeEventListener("visibilitychange", wake);
      clearTimeout(this.#clockTimer);
      if (connection.value === "open") this.send("unwatch");
    };
  }

  /** Someone without a name has no connection, and gets one look over HTTP. */
  async #enter() {
    const live = Boolean(identity());
    const answer = await (live ? this.send("watch") : api(`api/rooms/${this.sala}`));
    if (!this.#following) return;
    if (answer.ok) {
      if (!live) this.room.set(this.room.value ?? fromSnapshot(answer.data));
      this.refusal.set(null);
    } else if (
      !PASSING.includes(answer.code) &&
      !(this.room.value && answer.code === "rate_limited")
    ) {
      this.refusal.set(answer);
    } else if (!live || connection.value === "open") {
      await pause();
      if (this.#following) this.#enter();
    }
  }

  /** @param {string} name @param {any} event */
  #hear(name, event) {
    let room = this.room.value;
    if (SNAPSHOT_EVENTS.includes(name)) {
      room = fromSnapshot(event);
      this.#snapshotSeq = room.seq;
    } else {
      const inSnapshot = ["result", "state"].includes(name) && event.seq <= this.#snapshotSeq;
      if (!room || inSnapshot) return;
      room = applyEvent(room, name, event);
    }
    this.room.set(room);
    this.#watchClock(room);
    for (const listener of [...this.#listeners]) listener(name, event, room);
  }

  /** @param {Room} room */
  #watchClock({ deadline, mine }) {
    clearTimeout(this.#clockTimer);
    if (deadline === null || !mine.length || deadline < performance.now()) return;
    this.#clockTimer = setTimeout(() => send("pasarTurnoPorTiempo"), deadline - performance.now());
  }

  /** @param {string} command @param {object} fields */
  send = (command, fields = {}) => send(command, { sala: this.sala, ...fields });

  /** @param {Listener} listener */
  listen = (listener) => {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  };

  /** @param {object} question */
  ask = (question) => /** @type {Promise<Answer>} */ (this.send("ask", { question }));

  /** @param {object} [question] */
  advise = (question) => /** @type {Promise<Answer>} */ (this.send("advise", { question }));

  /** @param {object} move @param {Stamp} [stamp] */
  move = (move, stamp) =>
    this.#inTurn(() =>
      stamp
        ? this.#deliver({ ...stamp, move })
        : this.#keepAndDeliver({ id: freshId(), seen: this.room.value?.seq ?? 0, move }),
    );

  /** Sends again the moves that an earlier page or tab left unanswered. */
  resume() {
    /** @type {Unanswered<Sent>} */
    const kept = new Unanswered("moves", this.sala);
    return kept.read().map((sent) => this.#inTurn(() => this.#keepAndDeliver(sent)));
  }

  /** @param {() => Promise<Refusal | null>} deliver */
  #inTurn(deliver) {
    const played = this.#lastMove.then(deliver);
    this.#lastMove = played;
    return played;
  }

  /** @param {Sent} sent */
  async #keepAndDeliver(sent) {
    /** @type {Unanswered<Sent>} */
    const kept = new Unanswered("moves", this.sala);
    const others = () => kept.read().filter(({ id }) => id !== sent.id);
    kept.write([...others(), sent]);
    const refusal = await this.#deliver(sent);
    if (refusal !== OFFLINE) kept.write(others());
    return refusal;
  }

  /** The server plays an id once, so a move can be sent until it is answered. @param {Sent} fields */
  async #deliver(fields) {
    do {
      const answer = await this.send("move", fields);
      if (answer.ok) return null;
      if (!PASSING.includes(answer.code)) return answer;
      await pause();
    } while (this.#following);
    return OFFLINE;
  }
}
