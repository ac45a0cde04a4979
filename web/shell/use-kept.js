import { useState } from "./html.js";
import { me } from "./session.js";

const MOST_KEPT = 100;
/** @type {Map<string, any>} */
const kept = new Map();

/**
 * State that is as it was left when "back" or "forward" returns to the page.
 * @template T @param {string} name unique on its page @param {T} initial
 * @returns {[T, (value: T) => void]}
 */
export function useKept(name, initial) {
  const key = `${history.state?.visit} ${me.value?.id} ${name}`;
  const state = useState(/** @type {T} */ (kept.get(key) ?? initial));
  kept.delete(key);
  kept.set(key, state[0]);
  if (kept.size > MOST_KEPT) kept.delete([...kept.keys()][0]);
  return state;
}
