import { useLayoutEffect, useRef } from "../../shell/html.js";

/**
 * Hears keys pressed anywhere but in a field or a dialog, and leaves the browser its shortcuts.
 * @param {(event: KeyboardEvent) => boolean} handle says whether it used the key
 */
export function useKeys(handle) {
  const latest = useRef(handle);
  latest.current = handle;
  useLayoutEffect(() => {
    const listener = (/** @type {KeyboardEvent} */ event) => {
      const target = /** @type {Element} */ (event.target);
      const shortcut = event.ctrlKey || event.metaKey || event.altKey;
      if (shortcut && !event.getModifierState("AltGraph")) return;
      if (target.closest("input:not([type=file]), textarea, select")) return;
      if (!document.querySelector("dialog[open]") && latest.current(event)) event.preventDefault();
    };
    addEventListener("keydown", listener);
    return () => removeEventListener("keydown", listener);
  }, []);
}
