import { useEffect, useMemo, useState } from "./html.js";

/**
 * The result of `load` for these inputs, or undefined while it runs. A failure is thrown to the
 * page's error screen.
 * @template T @param {() => Promise<T>} load @param {unknown[]} inputs @returns {T | undefined}
 */
export function useAsync(load, inputs) {
  const [, redraw] = useState({});
  const slot = useMemo(() => /** @type {{value?: T, error?: unknown}} */ ({}), inputs);
  useEffect(() => {
    load()
      .then(
        (value) => Object.assign(slot, { value }),
        (error) => Object.assign(slot, { error }),
      )
      .then(() => redraw({}));
  }, [slot]);
  if (slot.error) throw slot.error;
  return slot.value;
}
