import { Dialog } from "../../components/dialog.js";
import { IconButton } from "../../components/icon.js";
import { html, useState } from "../../shell/html.js";
import { formatNumber, translator } from "../../shell/i18n.js";
import { report, useAction } from "../../shell/use-action.js";
import { Digits } from "./digits.js";
import { Knowledge, roughly } from "./knowledge.js";

/** @typedef {Pick<import("../interface.js").BoardProps, "room" | "move" | "advise">} Board */

const t = translator("games/pica-y-fija");

/** The dialog opens with its answer, at its full size. @param {Board} board */
export function Hint({ room, move, advise }) {
  const [answer, setAnswer] = useState(null);
  const [run, busy] = useAction();
  const close = () => setAnswer(null);
  async function ask() {
    const reply = await advise();
    if (reply.ok) setAnswer(reply.answer);
    else report(reply, t);
  }
  return html`<${IconButton} icon="hint" label=${t("hint")} aria-busy=${busy} onClick=${() => run(ask)} />
    ${
      answer &&
      html`<${Dialog} title=${t("hint")} onClose=${close}>
        <${Suggestion} room=${room} move=${move} answer=${answer} close=${close} />
      <//>`
    }`;
}

/** @param {Omit<Board, "advise"> & {answer: any, close: () => void}} props */
function Suggestion({ room, move, answer, close }) {
  const { possible, intento, expectedLeft } = answer;
  const play = () => {
    close();
    move({ type: "guess", digits: intento }).then((refusal) => report(refusal, t));
  };
  return html`<p>${t("hint.possible", { count: possible, text: formatNumber(possible) })}</p>
    <p class="pyf-suggestion">
      <${Digits} value=${intento} />
      ${possible > 1 && html`<span class="muted">${t("hint.leaves", { left: roughly(expectedLeft) })}</span>`}
    </p>
    <button type="button" class="button primary" disabled=${!room.toMove.includes(room.mine[0])}
      onClick=${play}>${t("hint.play", { intento })}</button>
    <${Knowledge} known=${answer} />`;
}
