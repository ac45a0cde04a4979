// The dialogs that ask the server: is this a word, and what would the computer play?
import { Dialog } from "../../components/dialog.js";
import { Problem, TextField } from "../../components/fields.js";
import { Loading } from "../../components/notice.js";
import { html, useState } from "../../shell/html.js";
import { useAsync } from "../../shell/use-async.js";
import { layOut, slotsOf } from "./draft.js";
import { Spelled } from "./tile.js";
import { explain, signed, t } from "./wording.js";

/** @typedef {import("./shapes.js").BoardProps & import("./prompts.js").PromptProps} LookupProps */

/** @param {LookupProps} props */
export function WordCheck({ ask, onClose }) {
  const [typed, setTyped] = useState("");
  const word = typed.trim();
  const reply = useAsync(async () => (word ? ask({ type: "word", word }) : null), [word]);
  const valid = reply?.ok && reply.answer.valid;
  const verdict = () =>
    reply?.ok ? t(valid ? "word.valid" : "word.invalid", reply.answer) : reply && explain(reply);
  return html`<${Dialog} title=${t("word.check")} onClose=${onClose}>
    <${TextField} label=${t("word")} value=${typed} onChange=${setTyped} maxlength="30" autofocus
      autocomplete="off" autocapitalize="characters" spellcheck=${false} />
    <p role="status" class=${`scr-verdict ${valid ? "good" : "bad"}`}>${verdict()}</p>
  <//>`;
}

/** @param {LookupProps & {onHinted: (tiles: import("./shapes.js").Placed[]) => void}} props */
export function Hints({ room, advise, hand, onHinted, onClose }) {
  const reply = useAsync(() => advise({}), [room.state.moves.length]);
  /** @param {any} choice */
  function take(choice) {
    if (choice.type === "play") {
      hand.arrange((draft) => layOut(draft, choice.tiles));
      onHinted(choice.tiles);
      return onClose();
    }
    hand.setPrompt({ name: choice.type, slots: slotsOf(hand.current(), choice.tiles ?? []) });
  }
  const row = (/** @type {any} */ choice) => html`<li>
    <button class="button" disabled=${choice.type !== "play" && !hand.myTurn} onClick=${() => take(choice)}>
      ${
        choice.type === "play"
          ? html`<span translate="no"><small class="muted">${choice.position} </small><${Spelled} word=${choice.spelled} /> </span>`
          : html`<span>${t(`hint.${choice.type}`, { letters: choice.tiles?.join(" ") })} </span>`
      }
      <small class="muted">${choice.leave.length > 0 && t("hint.leave", { letters: choice.leave.join(" ") })} </small>
      <b>${signed(choice.score)}</b>
    </button>
  </li>`;
  return html`<${Dialog} title=${t("hint")} onClose=${onClose}>
    <p class="muted">${t("hint.text")}</p>
    <div class="scr-hinting">
      ${!reply && html`<${Loading} />`}
      ${reply?.ok === false && html`<${Problem}>${explain(reply)}<//>`}
      ${reply?.ok && html`<ol class="scr-hints">${reply.answer.best.map(row)}</ol>`}
    </div>
  <//>`;
}
