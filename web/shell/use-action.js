import { toast } from "../components/toast.js";
import { useRef, useState } from "./html.js";
import { t } from "./i18n.js";

/** @typedef {import("./protocol.js").Refusal} Refusal */

/** Shows an answer as a toast if it is a refusal. @param {{ok: true} | Refusal | null} answer */
export function report(answer, translate = t) {
  if (answer && !answer.ok) toast(translate.refusal(answer), "bad");
}

/**
 * Runs one action at a time, so that a double tap does it once.
 * @returns {[(action: () => Promise<unknown>) => Promise<void>, boolean]} `run`, and whether it is busy
 */
export function useAction() {
  const running = useRef(false);
  const [, redraw] = useState({});
  async function run(/** @type {() => Promise<unknown>} */ action) {
    if (running.current) return;
    running.current = true;
    redraw({});
    try {
      await action();
    } finally {
      running.current = false;
      redraw({});
    }
  }
  return [run, running.current];
}
