// Entries wait in line for the server, and each goes only to the dart that it was made for.

/** @typedef {import("./match.js").State} State */
/** @typedef {{leg: number, visits: number, darts: number}} Place */
/** @typedef {"entered" | "overtaken" | "dismissed" | {reason: string}} Fate */
/**
 * @typedef {object} Waiting
 * @property {string} label
 * @property {number} darts 1 for a dart, 3 for whatever ends the visit, and 0 for an undo
 * @property {() => Promise<Fate>} attempt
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

export class EntryLine {
  /** The first is on its way. @type {Waiting[]} */
  #entries = [];
  #page;

  /**
   * @param {{state: () => State | null, changed: () => void,
   *   reassign: (entries: Waiting[]) => Promise<Fate | "agreed">,
   *   dropped: (entries: Waiting[], why: Fate) => void}} page
   *   `state` is null once the page no longer follows the match. `reassign` decides on entries
   *   whose turn ended before they arrived.
   */
  constructor(page) {
    this.#page = page;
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

  /** @param {Waiting} entry */
  add(entry) {
    if (this.#entries.push({ ...entry, place: this.end }) === 1) this.#send();
    this.#page.changed();
  }

  /** Takes back the latest entry, if it has not left yet. */
  recall() {
    const recalled = this.#entries.length > 1 && this.#entries.at(-1)?.darts && this.#entries.pop();
    this.#page.changed();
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
      const [{ place, darts, attempt }, state] = [entries[0], this.#page.state()];
      const misplaced = darts && place && state && compare(place, placeOf(state));
      /** @type {Fate | "agreed"} */
      let fate = misplaced ? "overtaken" : await attempt();
      if (fate === "overtaken") {
        entries[0].place = null;
        fate = await this.#page.reassign([...entries]);
      }
      if (fate === "entered") entries.shift();
      else if (fate !== "agreed") this.#page.dropped(entries.splice(0), fate);
      if (fate === "agreed" || !darts) this.#placeAgain();
      this.#page.changed();
    }
  }
}
