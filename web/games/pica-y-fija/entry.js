import { Problem } from "../../components/fields.js";
import { Icon } from "../../components/icon.js";
import { classes, html, useLayoutEffect, useRef, useState } from "../../shell/html.js";
import { translator } from "../../shell/i18n.js";
import { play } from "../../shell/sound.js";
import { useAction } from "../../shell/use-action.js";
import { DIGITS } from "./notepad.js";

/** @typedef {import("../../shell/protocol.js").Refusal} Refusal */

const t = translator("games/pica-y-fija");

/** Sends digits typed anywhere on the page to this field. */
function useTypingField() {
  const field = useRef(/** @type {HTMLInputElement | null} */ (null));
  useLayoutEffect(() => {
    const redirect = (/** @type {KeyboardEvent} */ event) => {
      const elsewhere = /** @type {Element} */ (event.target).closest(
        "dialog, textarea, input:not([type=radio])",
      );
      if (!elsewhere && /^([0-9]|Backspace)$/.test(event.key)) field.current?.focus();
    };
    addEventListener("keydown", redirect);
    return () => removeEventListener("keydown", redirect);
  }, []);
  return field;
}

/**
 * The slots and the keypad. A guess can be prepared before it may be sent.
 * @param {{type: "secret" | "guess", length: number, canSend: boolean,
 *   marks: import("./notepad.js").Marks, move: (move: object) => Promise<Refusal | null>}} props
 */
export function Entry({ type, length, canSend, marks, move }) {
  const [digits, setDigits] = useState("");
  const [refusal, setRefusal] = useState(/** @type {Refusal | null} */ (null));
  const [run, busy] = useAction();
  const field = useTypingField();

  /** @param {string} text */
  function enter(text) {
    const kept = busy ? digits : text.replace(/[^0-9]/g, "").slice(0, length);
    if (field.current) field.current.value = kept;
    setDigits(kept);
    setRefusal(null);
  }
  const press = (/** @type {string} */ text) => () => {
    play("tap");
    enter(text);
  };
  async function send() {
    const refused = await move({ type, digits });
    setRefusal(refused);
    if (refused) play("refused");
    else setDigits("");
  }
  const submit = (/** @type {Event} */ event) => {
    event.preventDefault();
    run(send);
  };

  const slots = Array.from({ length }, (_, place) => digits[place]);
  return html`<form class="pyf-entry" onSubmit=${submit}>
    <div class=${classes("pyf-slots", refusal && "refused")}>
      ${slots.map(
        (digit, place) =>
          html`<span aria-hidden="true" class=${classes(place === digits.length && "next")}>${digit}</span>`,
      )}
      <input ref=${field} value=${digits} inputmode="none" autocomplete="off"
        aria-label=${t(`${type}.label`)} aria-invalid=${Boolean(refusal)}
        onInput=${() => enter(field.current?.value ?? "")} />
    </div>
    <button class="button primary pyf-send" disabled=${!canSend} aria-busy=${busy}>${t(`${type}.send`)}</button>
    <${Problem}>${refusal && t.refusal(refusal)}<//>
    <div class="pyf-keypad" role="group" aria-label=${t("keypad")}>
      ${DIGITS.map(
        (digit) => html`<button type="button" class=${classes("button", marks[digit])}
          onClick=${press(digits + digit)}>${digit}</button>`,
      )}
      <button type="button" class="button pyf-erase" aria-label=${t("erase")}
        onClick=${press(digits.slice(0, -1))}><${Icon} name="erase" /></button>
    </div>
  </form>`;
}
