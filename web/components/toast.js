import { classes, html, useLayoutEffect, useRef } from "../shell/html.js";
import { Store, useStore } from "../shell/store.js";

const SHOWN_MS = 4000;
const current = new Store(/** @type {{text: string, tone: string} | null} */ (null));
let timer = 0;

/** Shows a short message over the page. @param {string} text @param {"info" | "bad"} tone */
export function toast(text, tone = "info") {
  current.set({ text, tone });
  clearTimeout(timer);
  timer = setTimeout(() => current.set(null), SHOWN_MS);
}

export function Toasts() {
  const shown = useStore(current);
  const ref = useRef(/** @type {HTMLElement | null} */ (null));
  // A popover is the only thing that can lie above an open dialog.
  useLayoutEffect(() => void ref.current?.showPopover?.(), [shown]);
  return html`<div role="status">
    ${
      shown &&
      html`<p key=${timer} ref=${ref} popover="manual" class=${classes("toast", shown.tone)}>
        ${shown.text}
      </p>`
    }
  </div>`;
}
