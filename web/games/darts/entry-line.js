// Entries wait in line for the server, and each goes only to the dart that it was made for.
// The line outlasts the tab.
import { freshId, Unanswered } from "../../room/unanswered.js";

/** @typedef {import("./match.js").State} State */
/** @typedef {{leg: number, visits: number, darts: number}} Place */
/** @typedef {"entered" | "overtaken" | "dismissed" | "unsent" | {reason: string}} Fate */
/** @typedef {{move: object} | {total: number} | {left: number}} Intent The last two are visits. */
/**
 * @typedef {object} Waiting
 * @property {string} label
 * @property {number} darts 1 for a dart, 3 for whatever ends the visit, and 0 for an undo
 * @property {Intent} intent
 * @property {string} id of its move, however often and in whichever form that is sent
 * @property {{move: object, seen: number}} [sent] what has left, and may have been played
 * @property {string} [text] as it was typed
 * @property {Place | null} [place] unknown behind an undo, or once overtaken
 */

/** @param {State} state @returns {Place} */
const placeOf = ({ leg, visits, visit }) => ({ leg, visits, darts: visit?.darts ?? 0 });

/** Where an entry leads, unless it busts or ends the leg. @param {Waiting} entry */
function placeAfter({ place, darts }) {
  if (!place || !darts) return null;
  const thrown = place.darts + darts;
  return thrown < 3
    ? { ...place, darts: thrown }
    : { ...place, visits: place.visits + 1, darts: 0 };
}

/** Negative if `a` comes first. @param {Place} a @param {Place} b */
const compare = (a, b) => a.leg - b.leg || a.visits - b.visits || a.darts - b.darts;

/** The line that sends each room's entries: that of the latest board. @type {Map<string, EntryLine>} */
const senders = new Map();

export class EntryLine {
  /** The first is on its way. @type {Waiting[]} */
  #entries = [];
  #page;
  /** @type {Unanswered<Waiting>} */
  #kept;

  /**
   * @param {string} sala
   * @param {{state: () => State | null, changed: () => void,
   *   attempt: (entry: Waiting) => Promise<Fate>, stranded: (entries: Waiting[]) => void,
   *   reassign: (entries: Waiting[]) => Promise<Fate | "agreed">,
   *   dropped: (entries: Waiting[], why: Fate) => void}} page
   *   `state` is null once the page no longer follows the match. `reassign` decides on entries
   *   whose turn ended before they arrived.
   */
  constructor(sala, page) {
    this.#page = page;
    this.#kept = new Unanswered("darts", sala);
  }

  /** Takes over what an earlier page left waiting. */
  resume() {
    senders.set(this.#kept.key, this);
    this.#entries = this.#kept.read();
    if (!this.#entries.length) return;
    this.#send();
    this.#page.changed();
  }

  get #superseded() {
    return senders.get(this.#kept.key) !== this;
  }

  keep() {
    if (!this.#superseded) this.#kept.write(this.#entries);
  }

  #changed() {
    this.keep();
    this.#page.changed();
  }

  /** Where the next entry would go. */
  get end() {
    const [last, state] = [this.#entries.at(-1), this.#page.state()];
    return last ? placeAfter(last) : state && placeOf(state);
  }

  /** Those that `state` does not show yet. @param {State} state */
  unseen(state) {
    const now = placeOf(state);
    return this.#entries.filter(({ place }, index) => index || !place || compare(place, now) >= 0);
  }

  /** @param {Omit<Waiting, "id">} entry */
  add(entry) {
    if (this.#entries.push({ ...entry, id: freshId(), place: this.end }) === 1) this.#send();
    this.#changed();
  }

  /** Takes back the latest entry, if it has not left yet. */
  recall() {
    const recalled = this.#entries.length > 1 && this.#entries.at(-1)?.darts && this.#entries.pop();
    this.#changed();
    return Boolean(recalled);
  }

  #placeAgain() {
    const state = this.#page.state();
    let place = state && placeOf(state);
    for (const entry of this.#entries) {
      entry.place = place;
      place = placeAfter(entry);
    }
  }

  async #send() {
    const entries = this.#entries;
    while (entries.length) {
      const [entry, state] = [entries[0], this.#page.state()];
      const { place, darts, sent } = entry;
      // Only the server knows whether what left before a reload was played, so it is asked again.
      const misplaced = !sent && darts && state && (!place || compare(place, placeOf(state)));
      /** @type {Fate | "agreed"} */
      let fate = "overtaken";
      if (!misplaced && !this.#kept.settledElsewhere(entry)) fate = await this.#page.attempt(entry);
      if (this.#superseded) return;
      if (this.#kept.settledElsewhere(entry)) fate = "entered";
      if (fate === "unsent") return this.#page.stranded(entries);
      if (fate === "overtaken") {
        entry.place = null;
        fate = await this.#page.reassign([...entries]);
      }
      if (fate === "entered") entries.shift();
      else if (fate !== "agreed") this.#page.dropped(entries.splice(0), fate);
      // An undo from before a reload may be long past, so those behind it stay without a place.
      if (fate === "agreed" || !(darts || sent)) this.#placeAgain();
      this.#changed();
    }
  }
}
