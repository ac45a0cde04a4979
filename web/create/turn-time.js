import { Select, TextField } from "../components/fields.js";
import { html, useState } from "../shell/html.js";
import { formatDuration, TIME_UNITS, translator } from "../shell/i18n.js";

const t = translator("create");
const { minute, hour, day } = TIME_UNITS;
const WEEK = 7 * day;
const PRESETS = [15, 30, minute, 2 * minute, 5 * minute, 15 * minute, hour, day, 3 * day, WEEK];

/** @param {{value: number | null, onChange: (seconds: number | null) => void}} props */
export function TurnTime({ value, onChange }) {
  const [custom, setCustom] = useState(() => {
    if (value === null || PRESETS.includes(value)) return null;
    const unit = Object.values(TIME_UNITS).find((size) => value % size === 0) ?? 1;
    return { amount: String(value / unit), unit };
  });

  /** @param {{amount: string, unit: number}} next */
  function customise(next) {
    setCustom(next);
    onChange(Number(next.amount) * next.unit);
  }
  /** @param {number | null | "other"} choice */
  function choose(choice) {
    if (choice === "other") return customise({ amount: "45", unit: 1 });
    setCustom(null);
    onChange(choice);
  }

  const presets = PRESETS.map((seconds) => [seconds, formatDuration(seconds)]);
  const units = Object.entries(TIME_UNITS).map(([name, size]) => [size, t(`unit.${name}`)]);
  return html`
    <${Select} label=${t("turnTime")} value=${custom ? "other" : value} onChange=${choose}
      choices=${[[null, t("noLimit")], ...presets, ["other", t("other")]]} />
    ${
      custom &&
      html`<div class="create-pair create-custom">
        <${TextField} label=${t("amount")} type="number" required min="1" max=${WEEK / custom.unit}
          value=${custom.amount}
          onChange=${(/** @type {string} */ amount) => customise({ ...custom, amount })} />
        <${Select} label=${t("unit")} value=${custom.unit} choices=${units.reverse()}
          onChange=${(/** @type {number} */ unit) => customise({ ...custom, unit })} />
      </div>`
    }
  `;
}
