import { Dialog } from "../../components/dialog.js";
import { Problem } from "../../components/fields.js";
import { Icon } from "../../components/icon.js";
import { Loading } from "../../components/notice.js";
import { seatName } from "../../components/seat.js";
import { html, useState } from "../../shell/html.js";
import { useAsync } from "../../shell/use-async.js";
import { percent } from "./chances.js";
import { HeatMap, HeatNotes, isRough } from "./heat-map.js";
import { bedLabel, bedName, t } from "./match.js";

/** Where this player should aim next. @param {import("./match.js").BoardProps} board */
export function AdviceButton(board) {
  const [open, setOpen] = useState(false);
  return html`<button type="button" class="button darts-advise" aria-label=${t("advice")}
      title=${t("advice")} disabled=${board.readOnly} onClick=${() => setOpen(true)}><${Icon} name="hint" /></button>
    ${open && html`<${Dialog} title=${t("advice")} onClose=${() => setOpen(false)}><${Advice} ...${board} /><//>`}`;
}

/** @param {import("./match.js").BoardProps} board */
function Advice({ room, about, advise }) {
  const { scores, marks, visit } = room.state;
  // Another player's darts matter only where they change what is worth hitting.
  const own = room.mine.map((seat) => [scores[seat], visit?.seat === seat && visit.darts]);
  const position = JSON.stringify(room.options.mode === "x01" ? own : [scores, marks, visit?.seat]);
  const reply = useAsync(() => advise(), [position]);
  if (!reply) return html`<div class="darts-advice"><${Loading} /></div>`;
  if (!reply.ok) return html`<${Problem}>${t.refusal(reply)}<//>`;
  const { seat, aim, spread, checkout } = reply.answer;
  return html`<div class="darts-advice">
    <p><b>${t(isRough(spread) ? "advice.guess" : "advice.aim", { name: seatName(room, seat), bed: bedName(aim.bed) })}</b></p>
    ${
      checkout &&
      html`<p class="darts-route">
        <span>${t("advice.checkout")}</span>
        ${checkout.route.map((/** @type {string} */ bed) => html`<b>${bedLabel(bed)}</b>`)}
        <span class="muted">${t("advice.chance", { chance: percent(checkout.chance) })}</span>
      </p>`
    }
    <${HeatMap} aiming=${reply.answer} spread=${spread} about=${about} />
    <${HeatNotes} aiming=${reply.answer} spread=${spread} />
  </div>`;
}
