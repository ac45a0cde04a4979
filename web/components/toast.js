import { classes, html } from "../shell/html.js";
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

/** A ref that shows a popover, which alone can lie above a dialog. @param {HTMLElement | null} element */
export const raise = (element) => void element?.showPopover();

export function Toasts() {
  const shown = useStore(current);

  return html`<div role="status">
    ${
      shown &&
      html`<p key=${timer} ref=${raise} popover="manual" class=${classes("toast", shown.tone)}>
        ${shown.text}
      </p>`
    }
  </div>`;
}
