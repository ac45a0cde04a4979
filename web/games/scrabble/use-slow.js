import { useLayoutEffect, useState } from "../../shell/html.js";

/** A shorter wait passes unnoticed, and a message about it would only flicker. */
const NOTICED_MS = 400;

/** Whether a wait has lasted long enough to be mentioned. @param {boolean} waiting */
export function useSlow(waiting) {
  const [slow, setSlow] = useState(false);
  useLayoutEffect(() => {
    if (!waiting) return setSlow(false);
    const timer = setTimeout(() => setSlow(true), NOTICED_MS);
    return () => clearTimeout(timer);
  }, [waiting]);
  return waiting && slow;
}
