import { classes, html, useEffect, useState } from "../shell/html.js";
import { t } from "../shell/i18n.js";

export const URGENT_SECONDS = 10;

/**
 * Whole seconds until a reading of `performance.now()`, negative after it. Redraws as they change.
 * @param {number | null} moment
 */
export function useSecondsUntil(moment) {
  const [, redraw] = useState({});
  const left = moment === null ? null : moment - performance.now();
  useEffect(() => {
    if (left === null) return;
    const timer = setTimeout(() => redraw({}), (((left % 1000) + 1000) % 1000) + 5);
    return () => clearTimeout(timer);
  });
  return left === null ? null : Math.ceil(left / 1000);
}

/** "0:42", "3 h 05" or "2 d 4 h". @param {number} seconds */
export function formatClock(seconds) {
  const pad = (/** @type {number} */ value) => String(Math.floor(value)).padStart(2, "0");
  const hours = Math.floor(seconds / 3600);
  if (hours >= 24) return `${Math.floor(hours / 24)} d ${hours % 24} h`;
  if (hours) return `${hours} h ${pad((seconds / 60) % 60)}`;
  return `${Math.floor(seconds / 60)}:${pad(seconds % 60)}`;
}

/** @param {{deadline: number | null}} props */
export function Countdown({ deadline }) {
  const seconds = useSecondsUntil(deadline);
  if (seconds === null) return null;
  return html`<span role="timer" title=${t("timeLeft")}
    class=${classes("countdown", seconds <= URGENT_SECONDS && "urgent")}>
    ${formatClock(Math.max(0, seconds))}
  </span>`;
}
