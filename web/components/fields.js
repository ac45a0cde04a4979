import { classes, html, useId } from "../shell/html.js";
import { t } from "../shell/i18n.js";

/** @typedef {import("../shell/html.js").Children} Children */

/**
 * @template T
 * @typedef {{label: string, value: T, choices: [T, string][], onChange: (value: T) => void,
 *   hideLabel?: boolean}} ChoiceProps
 */

/** One of a few choices, side by side. @template T @param {ChoiceProps<T>} props */
export function Segmented({ label, value, choices, onChange, hideLabel }) {
  const group = useId();
  return html`<fieldset class="field">
    <legend class=${classes("field-label", hideLabel && "sr-only")}>${label}</legend>
    <div class="segmented">
      ${choices.map(
        ([choice, text]) => html`<label>
          <input type="radio" name=${group} checked=${choice === value}
            onChange=${() => onChange(choice)} />
          <span>${text}</span>
        </label>`,
      )}
    </div>
  </fieldset>`;
}

/** One of many choices. @template T @param {ChoiceProps<T>} props */
export function Select({ label, value, choices, onChange, hideLabel }) {
  const id = useId();
  const change = (/** @type {{currentTarget: HTMLSelectElement}} */ event) =>
    onChange(choices[event.currentTarget.selectedIndex][0]);
  return html`<div class="field">
    <label for=${id} class=${classes("field-label", hideLabel && "sr-only")}>${label}</label>
    <select id=${id} class="input" onChange=${change}>
      ${choices.map(([choice, text]) => html`<option selected=${choice === value}>${text}</option>`)}
    </select>
  </div>`;
}

/** @param {{label: string, hint?: string, value: boolean, onChange: (on: boolean) => void}} props */
export const Toggle = ({ label, hint, value, onChange }) =>
  html`<label class="toggle">
    <span>${label}${hint && html`<small>${hint}</small>`}</span>
    <input type="checkbox" role="switch" checked=${value} onChange=${() => onChange(!value)} />
  </label>`;

/** @typedef {{currentTarget: HTMLInputElement}} FieldEvent */

/** The browser's own words would be in its language, not the page's. @param {FieldEvent} event */
function explain({ currentTarget: field }) {
  field.setCustomValidity("");
  if (field.validity.valueMissing) field.setCustomValidity(t("field.empty"));
  else if (field.max) field.setCustomValidity(t("field.range", field));
}

/** @param {FieldEvent} event */
const forgive = (event) => event.currentTarget.setCustomValidity("");

/**
 * A labelled `<input>`, which takes any other attribute too.
 * @param {{label: string, value: string | number, onChange: (text: string) => void,
 *   hideLabel?: boolean, [attribute: string]: unknown}} props
 */
export function TextField({ label, onChange, hideLabel, ...attributes }) {
  const input = (/** @type {FieldEvent} */ event) => {
    forgive(event);
    onChange(event.currentTarget.value);
  };
  return html`<label class="field">
    <span class=${classes("field-label", hideLabel && "sr-only")}>${label}</span>
    <input class="input" onInput=${input} onInvalid=${explain} onBlur=${forgive} ...${attributes} />
  </label>`;
}

/** Why a form was refused. It keeps its line while empty. @param {{children: Children}} props */
export const Problem = ({ children }) => html`<p class="problem" role="alert">${children}</p>`;
