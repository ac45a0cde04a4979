import { Problem, TextField } from "../components/fields.js";
import { IconButton } from "../components/icon.js";
import { html, useState } from "../shell/html.js";
import { translator } from "../shell/i18n.js";
import { useAction } from "../shell/use-action.js";

/** @typedef {import("../shell/protocol.js").Refusal} Refusal */
/** @typedef {{name: string, label: string, [attribute: string]: unknown}} Field */

const t = translator("account");

/** @param {string} name @param {string} label @param {"current" | "new"} age @returns {Field} */
export const passwordField = (name, label, age) => ({
  name,
  label,
  type: "password",
  autocomplete: `${age}-password`,
});

/** No email can undo a mistyped password, so it can be read. @param {Parameters<typeof TextField>[0]} props */
function PasswordField(props) {
  const [shown, show] = useState(false);
  return html`<div class="account-password">
    <${TextField} ...${props} type=${shown ? "text" : "password"} autocapitalize="none" spellcheck=${false} />
    <${IconButton} icon="eye" label=${t("password.show")} aria-pressed=${shown} onClick=${() => show(!shown)} />
  </div>`;
}

/**
 * A few fields and a button, which show why the server refused them.
 * @param {{fields: Field[], action: string, tone?: string, initial?: Record<string, string>,
 *   onSubmit: (values: Record<string, string>) => Promise<{ok: true} | Refusal | null>}} props
 */
export function Form({ fields, action, tone = "primary", initial = {}, onSubmit }) {
  const [values, setValues] = useState(initial);
  const [refusal, setRefusal] = useState(/** @type {Refusal | null} */ (null));
  const [run, busy] = useAction();
  const submit = (/** @type {Event} */ event) => {
    event.preventDefault();
    run(async () => {
      const answer = await onSubmit(values);
      setRefusal(answer?.ok === false ? answer : null);
    });
  };
  return html`<form class="account-form" onSubmit=${submit}>
    ${fields.map(
      (
        field,
      ) => html`<${field.type === "password" ? PasswordField : TextField} ...${field} required value=${values[field.name] ?? ""}
        onChange=${(/** @type {string} */ text) => setValues((now) => ({ ...now, [field.name]: text }))} />`,
    )}
    <${Problem}>${refusal && t.refusal(refusal)}<//>
    <button class=${`button large ${tone}`} aria-busy=${busy}>${action}</button>
  </form>`;
}
