// What was sent or is yet to be sent, and must outlast a reload of the tab.
import { remembered } from "../shell/preferences.js";
import { me } from "../shell/session.js";

// crypto.randomUUID is missing on plain HTTP, which is how friends on one network connect.
export const freshId = () => crypto.getRandomValues(new Uint32Array(3)).join("-");

/** @type {import("../shell/store.js").Store<Record<string, any>>} */
const kept = remembered("unanswered", {}, "sessionStorage");

/**
 * One player's unanswered moves of one room. The next release reads them, so keep their shape.
 * @template T @param {string} name @param {string} sala
 * @returns {{key: string, read: () => T[], write: (moves: T[]) => void}}
 */
export function unanswered(name, sala) {
  const key = `${name} ${sala} ${me.value?.id}`;
  return {
    key,
    read: () => structuredClone(kept.value[key] ?? []),
    write: (moves) =>
      kept.set({ ...kept.value, [key]: moves.length ? structuredClone(moves) : undefined }),
  };
}
