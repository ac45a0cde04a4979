import { Dialog } from "../../components/dialog.js";
import { Problem } from "../../components/fields.js";
import { IconButton } from "../../components/icon.js";
import { Loading } from "../../components/notice.js";
import { html, useState } from "../../shell/html.js";
import { formatNumber, translator } from "../../shell/i18n.js";
import { report } from "../../shell/use-action.js";
import { useAsync } from "../../shell/use-async.js";
import { Digits } from "./digits.js";
import { Knowledge, roughly } from "./knowledge.js";

/** @typedef {Pick<import("../interface.js").BoardProps, "room" | "move" | "advise">} Board */

const t = translator("games/pica-y-fija");

/** @param {Board} board */
export function Hint(board) {
  const [open, setOpen] = useState(false);
  const close = () => setOpen(false);
  return html`<${IconButton} icon="hint" label=${t("hint")} onClick=${() => setOpen(true)} />
    ${open && html`<${Dialog} title=${t("hint")} onClose=${close}><${Suggestion} ...${board} close=${close} /><//>`}`;
}

/** @param {Board & {close: () => void}} props */
function Suggestion({ room, move, advise, close }) {
  const reply = useAsync(() => advise(), []);
  if (!reply) return html`<${Loading} />`;
  if (!reply.ok) return html`<${Problem}>${t.refusal(reply)}<//>`;
  const { possible, intento, expectedLeft } = reply.answer;
  const play = () => {
    close();
    move({ type: "guess", digits: intento }).then(report);
  };
  return html`<p>${t("hint.possible", { count: possible, text: formatNumber(possible) })}</p>
    <${Knowledge} known=${reply.answer} />
    <p class="pyf-suggestion">
      <${Digits} value=${intento} />
      ${possible > 1 && html`<span class="muted">${t("hint.leaves", { left: roughly(expectedLeft) })}</span>`}
    </p>
    <button type="button" class="button primary" disabled=${!room.toMove.includes(room.mine[0])}
      onClick=${play}>${t("hint.play", { intento })}</button>`;
}
