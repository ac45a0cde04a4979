import { Store } from "./store.js";

/** @param {"localStorage" | "sessionStorage"} area @param {string} key */
function read(area, key) {
  try {
    return JSON.parse(window[area].getItem(key) ?? "null");
  } catch {
    return null;
  }
}

/**
 * A store that this browser remembers. Where storage is blocked or full, it lasts for the page.
 * @template T
 * @param {string} name
 * @param {T} initial
 * @param {"localStorage" | "sessionStorage"} area `sessionStorage` lasts as long as the tab
 * @returns {Store<T>}
 */
export function remembered(name, initial, area = "localStorage") {
  const key = `tertulia.${name}`;
  const store = new Store(read(area, key) ?? initial);
  store.listen((value) => {
    try {
      window[area].setItem(key, JSON.stringify(value));
    } catch {}
  });
  return store;
}

export const theme = remembered("theme", /** @type {"auto" | "light" | "dark"} */ ("auto"));
export const soundOn = remembered("sound", /** @type {boolean} */ (true));
export const musicOn = remembered("music", /** @type {boolean} */ (false));
