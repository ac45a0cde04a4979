import { Segmented, TextField, Toggle } from "../../components/fields.js";
import { html, useEffect, useState } from "../../shell/html.js";
import { t } from "./match.js";

/** @typedef {import("./match.js").Options} Options */

const USUAL_STARTS = [301, 501, 701];

/** @param {Options} options */
export function summary(options) {
  const isX01 = options.mode === "x01";
  const rules = isX01
    ? [options.start, options.in === "double" && t("doubleIn"), t(`summary.${options.out}`)]
    : [
        t(`mode.${options.mode}`),
        options.cutThroat && t("cutThroat"),
        !options.bull && t("noBull"),
      ];
  const length =
    options.sets > 1 ? t("firstToSets", options) : options.legs > 1 && t("firstToLegs", options);
  return [...rules, options.pairs && t("pairs"), length].filter(Boolean).join(" · ");
}

/**
 * Holds what is being typed, so that the field can be emptied on the way to another number.
 * @param {{label: string, value: number, min: number, max: number, onChange: (value: number) => void}} props
 */
function NumberField({ value, onChange, ...field }) {
  const [text, setText] = useState(String(value));
  const change = (/** @type {string} */ typed) => {
    setText(typed);
    if (typed) onChange(Number(typed));
  };
  return html`<${TextField} type="number" inputmode="numeric" required value=${text}
    onChange=${change} ...${field} />`;
}

/** @param {import("../interface.js").OptionsProps<Options>} props */
export function OptionsForm({ options, onChange, seats }) {
  const [ownStart, setOwnStart] = useState(!USUAL_STARTS.includes(options.start));
  const canPair = seats >= 4 && seats % 2 === 0;
  useEffect(() => {
    if (options.pairs && !canPair) onChange({ pairs: false });
  }, [options.pairs, canPair]);

  /** @param {keyof Options} name */
  const field = (name) => ({
    label: t(name),
    value: options[name],
    onChange: (/** @type {unknown} */ value) => onChange({ [name]: value }),
  });
  /** @param {keyof Options} name @param {string[]} values */
  const choose = (name, values) =>
    html`<${Segmented} ...${field(name)} choices=${values.map((value) => [value, t(`${name}.${value}`)])} />`;
  /** @param {keyof Options} name */
  const toggle = (name) => html`<${Toggle} ...${field(name)} hint=${t(`${name}.hint`)} />`;
  const pickStart = (/** @type {number} */ start) => {
    setOwnStart(!start);
    if (start) onChange({ start });
  };

  return html`${choose("mode", ["tactics", "cricket", "x01"])}
    ${
      options.mode === "x01"
        ? html`<${Segmented} label=${t("start")} value=${ownStart ? 0 : options.start} onChange=${pickStart}
            choices=${[...USUAL_STARTS.map((start) => [start, String(start)]), [0, t("start.other")]]} />
          ${ownStart && html`<${NumberField} ...${field("start")} label=${t("start.own")} min="2" max="10001" />`}
          ${choose("in", ["straight", "double"])}
          ${choose("out", ["double", "master", "straight"])}`
        : html`<${Toggle} ...${field("bull")} label=${t("withBull")} />${toggle("cutThroat")}`
    }
    <div class="darts-length">
      <${NumberField} ...${field("legs")} min="1" max="99" />
      <${NumberField} ...${field("sets")} min="1" max="99" />
    </div>
    ${canPair && toggle("pairs")}`;
}
