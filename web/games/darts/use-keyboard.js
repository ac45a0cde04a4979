import { useLayoutEffect } from "../../shell/html.js";

/**
 * Scores from a keyboard, wherever the focus is, unless a field or a dialog has it.
 * @param {import("./use-entry.js").Entry} entry
 * @param {{readOnly: boolean, throwing: boolean, isX01: boolean}} now
 */
export function useKeyboard(entry, { readOnly, throwing, isX01 }) {
  /** @param {KeyboardEvent} event @returns {(() => void) | undefined | false} */
  function actionOf({ key: pressed, ctrlKey, metaKey, altKey, repeat }) {
    const key = pressed.toUpperCase();
    if (repeat || altKey) return;
    if (ctrlKey || metaKey) return key === "Z" && entry.undo;
    if (key === "U") return entry.undo;
    if (!throwing) return;
    if (/^[0-9SDT]$/.test(key)) return () => entry.type(key);
    if (key === "M") return () => entry.dart("MISS");
    if (key === "N") return entry.endTurn;
    if (key === "B") return isX01 && entry.bust;
    if (!entry.isTyping()) return;
    if (key === "L" || key === "-") return isX01 && entry.submitLeft;
    return { ENTER: entry.submit, BACKSPACE: entry.erase, ESCAPE: entry.clear }[key];
  }

  useLayoutEffect(() => {
    if (readOnly) return;
    /** @param {KeyboardEvent} event */
    function press(event) {
      const target = /** @type {Element} */ (event.target);
      if (target.closest("input:not([type=radio]), textarea, select, dialog")) return;
      const action = actionOf(event);
      if (!action) return;
      event.preventDefault();
      action();
    }
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  });
}
