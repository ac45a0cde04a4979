import { useLayoutEffect, useState } from "./html.js";

/** A value that lives outside any component, and that components can follow. @template T */
export class Store {
  /** @type {Set<(value: T) => void>} */
  #listeners = new Set();

  /** @param {T} value */
  constructor(value) {
    this.value = value;
  }

  /** @param {T} value */
  set(value) {
    this.value = value;
    for (const listener of [...this.#listeners]) listener(value);
  }

  /** @param {(value: T) => void} listener @returns {() => void} stops listening */
  listen(listener) {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }
}

/** @template T @param {Store<T>} store @returns {T} */
export function useStore(store) {
  const [, redraw] = useState({});
  const drawn = store.value;
  useLayoutEffect(() => {
    if (store.value !== drawn) redraw({});
    return store.listen(() => redraw({}));
  }, [store]);
  return drawn;
}
