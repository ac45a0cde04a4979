import { classes, html } from "../../shell/html.js";
import { BLANK } from "./shapes.js";
import { t } from "./wording.js";

/** The tiles that this viewer has not seen. @param {{state: import("./shapes.js").State}} props */
export function Remaining({ state: { unseen, bag } }) {
  const counts = Object.entries(unseen);
  const total = counts.reduce((sum, [, count]) => sum + count, 0);
  const vowels = [..."AEIOU"].reduce((sum, vowel) => sum + unseen[vowel], 0);
  return html`<div class="scr-remaining">
    <dl translate="no">
      ${counts.map(
        ([letter, count]) => html`<div class=${classes(!count && "gone")}>
          <dt>${letter === BLANK ? html`<span role="img" aria-label=${t("blank")}>?</span>` : letter}</dt>
          <dd>${count}</dd>
        </div>`,
      )}
    </dl>
    <p class="muted">
      ${t("remaining.where", { bag, racks: total - bag })}${" "}
      ${t("remaining.kinds", { vowels, consonants: total - vowels - unseen[BLANK] })}
    </p>
  </div>`;
}
