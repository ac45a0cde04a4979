import { classes, html } from "../../shell/html.js";
import { formatNumber, translator } from "../../shell/i18n.js";
import { Digits } from "./digits.js";

/** @typedef {{possible: number, shares: number[][], secrets: string[] | null}} Known */

const t = translator("games/pica-y-fija");

/** A mean count of secrets, with a decimal only where it matters. @param {number} count */
export const roughly = (count) => formatNumber(count, count < 100 && count % 1 ? 1 : 0);

/** What the clues allow: each digit in each place, darker where it is likelier. @param {{known: Known}} props */
export function Knowledge({ known: { shares, secrets } }) {
  /** @param {number[]} place @param {number} index */
  const row = (place, index) => {
    const allowed = place.flatMap((share, digit) => (share ? [digit] : [])).join(", ");
    return html`<div role="img" aria-label=${t("known.place", { place: index + 1, allowed })}>
      <small>${t("known.ordinal", { place: index + 1 })}</small>
      ${place.map(
        (share, digit) => html`<span class=${classes(!share && "never", share === 1 && "sure")}
          style=${{ "--share": Math.sqrt(share) }}>${share ? digit : ""}</span>`,
      )}
    </div>`;
  };
  return html`<div class="pyf-known">
    ${shares.map(row)}
    ${secrets && html`<p>${secrets.map((secret) => html`<${Digits} value=${secret} />`)}</p>`}
  </div>`;
}
