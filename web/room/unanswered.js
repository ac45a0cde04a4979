// What was sent or is yet to be sent. It outlasts the tab: any that opens the room takes it up.
import { me } from "../shell/session.js";

// crypto.randomUUID is missing on plain HTTP, which is how friends on one network connect.
export const freshId = () => crypto.getRandomValues(new Uint32Array(3)).join("-");

/** What blocked or full storage would not take lasts for the page. @type {Map<string, string>} */
const unsaved = new Map();

/** @template T @param {(storage: Storage) => T} use */
function inStorage(use) {
  try {
    return use(localStorage);
  } catch {
    return null;
  }
}

/** @param {string} item */
const load = (item) => unsaved.get(item) ?? inStorage((storage) => storage.getItem(item));

/** @param {string} item @param {string} text */
function save(item, text) {
  unsaved.set(item, text);
  inStorage((storage) => {
    storage.setItem(item, text);
    unsaved.delete(item);
  });
}

/**
 * One player's unanswered moves of one room. Each is an item of its own, so that no tab writes
 * over another's. The next release reads them, so keep their shape.
 * @template {{id: string}} T
 */
export class Unanswered {
  /** The items that this has read or written. @type {Set<string>} */
  #known = new Set();

  /** @param {string} name @param {string} sala */
  constructor(name, sala) {
    this.key = `tertulia.unanswered ${name} ${sala} ${me.value?.id} `;
  }

  /** @returns {T[]} */
  read() {
    const items = [...unsaved.keys(), ...(inStorage(Object.keys) ?? [])];
    this.#known = new Set(items.filter((item) => item.startsWith(this.key)));
    return [...this.#known]
      .flatMap((item) => JSON.parse(load(item) ?? "[]"))
      .sort((a, b) => a.place - b.place)
      .map(({ move }) => move);
  }

  /** @param {T[]} moves take the place of those last read or written */
  write(moves) {
    const items = new Set(moves.map(({ id }) => this.key + id));
    for (const item of this.#known) {
      if (items.has(item)) continue;
      unsaved.delete(item);
      inStorage((storage) => storage.removeItem(item));
    }
    for (const [place, move] of moves.entries()) {
      if (!this.settledElsewhere(move)) save(this.key + move.id, JSON.stringify({ place, move }));
    }
    this.#known = items;
  }

  /** Whether another tab has since had it played, or given it up. @param {T} move */
  settledElsewhere({ id }) {
    return this.#known.has(this.key + id) && load(this.key + id) === null;
  }
}
