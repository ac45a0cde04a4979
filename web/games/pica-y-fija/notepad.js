import { html, useMemo } from "../../shell/html.js";
import { translator } from "../../shell/i18n.js";
import { remembered } from "../../shell/preferences.js";
import { useStore } from "../../shell/store.js";

/** @typedef {Record<string, "" | "out" | "in">} Marks */

const t = translator("games/pica-y-fija");
export const DIGITS = [..."1234567890"];
const NEXT = /** @type {const} */ ({ "": "out", out: "in", in: "" });
const ROOMS_KEPT = 20;

/**
 * A player's own marks on each digit. They stay in this browser, and outlast a reload.
 * @param {string} sala @returns {[Marks, (digit: string) => void]}
 */
export function useMarks(sala) {
  const store = useMemo(() => remembered("notepads", /** @type {[string, Marks][]} */ ([])), []);
  const pads = useStore(store);
  const marks = new Map(pads).get(sala) ?? {};
  const cycle = (/** @type {string} */ digit) => {
    const others = pads.filter(([code]) => code !== sala).slice(-ROOMS_KEPT);
    store.set([...others, [sala, { ...marks, [digit]: NEXT[marks[digit] ?? ""] }]]);
  };
  return [marks, cycle];
}

/** @param {{marks: Marks, cycle: (digit: string) => void}} props */
export const Notepad = ({ marks, cycle }) =>
  html`<fieldset class="pyf-notepad">
    <legend><b>${t("notepad")}</b> · ${t("notepad.hint")}</legend>
    <div>
      ${DIGITS.map(
        (digit) => html`<button type="button" class=${marks[digit]} onClick=${() => cycle(digit)}
          aria-label=${t(`mark.${marks[digit] || "none"}`, { digit })}>${digit}</button>`,
      )}
    </div>
  </fieldset>`;
