import { Confirm, Dialog } from "../../components/dialog.js";
import { seatName } from "../../components/seat.js";
import { html, useLayoutEffect } from "../../shell/html.js";
import { t } from "./match.js";

/** @typedef {{room: import("./match.js").Room, entry: import("./use-entry.js").Entry}} Props */

/** The question that an entry is waiting on. @param {Props} props */
export function EntryPrompt({ room, entry: { prompt } }) {
  if (!prompt) return null;
  const { kind, text, answer } = prompt;
  if (kind === "darts")
    return html`<${DartCount} choices=${room.state.finishDarts} answer=${answer} />`;
  if (kind === "dropped") {
    return html`<${Dialog} title=${t("dropped.title")} onClose=${() => answer()}>
      <p>${text}</p>
      <button type="button" class="button primary" autofocus onClick=${() => answer()}>${t("understood")}</button>
    <//>`;
  }
  return html`<${Confirm} key=${kind} danger=${kind === "reassign"} title=${t(`${kind}.title`)} action=${t(`${kind}.action`)}
    onConfirm=${() => answer(1)} onClose=${() => answer()}>${text}<//>`;
}

/** @param {{choices: number[], answer: (darts?: number) => void}} props */
function DartCount({ choices, answer }) {
  useLayoutEffect(() => {
    const press = (/** @type {KeyboardEvent} */ { key }) => {
      if (choices.includes(Number(key))) answer(Number(key));
    };
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  });
  return html`<${Dialog} title=${t("howManyDarts")} onClose=${() => answer()}>
    <div class="actions darts-count">
      ${choices.map(
        (count) => html`<button type="button" class="button large" autofocus=${count === 3}
          onClick=${() => answer(count)}>${t("darts", { count })}</button>`,
      )}
    </div>
  <//>`;
}

/** A request to undo, for whoever made it or must agree. @param {Props} props */
export function UndoRequest({ room, entry }) {
  const request = room.state.undoRequest;
  if (!request) return null;
  const decline = () => entry.answerUndo(false);
  if (room.mine.includes(request.seat)) {
    return html`<p class="darts-asking" role="status">
      <span class="truncate">${t("undo.waiting")}</span>
      <button type="button" class="button small" onClick=${decline}>${t("cancel")}</button>
    </p>`;
  }
  if (!request.waiting.some((seat) => room.mine.includes(seat))) return null;
  const name = seatName(room, request.seat);
  return html`<${Dialog} title=${t("undo.title", { name })} onClose=${decline}>
    <p>${t("undo.text", { count: request.entries })}</p>
    <div class="actions">
      <button type="button" class="button" autofocus onClick=${decline}>${t("undo.decline")}</button>
      <button type="button" class="button primary" onClick=${() => entry.answerUndo(true)}>
        ${t("undo.allow")}
      </button>
    </div>
  <//>`;
}
