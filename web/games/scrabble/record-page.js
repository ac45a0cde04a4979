// Opens a GCG file, chosen or dropped on the page.
import { toast } from "../../components/toast.js";
import { api } from "../../shell/api.js";
import { classes, html, useRef, useState } from "../../shell/html.js";
import { catalogue } from "../../shell/session.js";
import { useTitle } from "../../shell/title.js";
import { ReviewedReplay } from "./review.js";
import { t } from "./wording.js";

/** @typedef {import("../../shell/protocol.js").Refusal} Refusal */
/** @typedef {{file: File, number: number, record: import("./shapes.js").GameRecord & {mismatches: unknown[]}}} Opened */

/** @param {{file: File, refusal: Refusal}} props */
const Broken = ({ file, refusal }) =>
  html`<b>${t("record.broken", { name: file.name })}</b> ${t.refusal(refusal)}`;

export default function RecordPage() {
  const [opened, setOpened] = useState(/** @type {Opened | null} */ (null));
  const [broken, setBroken] = useState(/** @type {{file: File, refusal: Refusal} | null} */ (null));
  const latest = useRef(0);
  const title = opened ? opened.record.title || opened.file.name : t("record.open");
  const mismatches = opened?.record.mismatches.length ?? 0;
  useTitle(title, "Scrabble");

  /** @param {File | undefined} file */
  async function open(file) {
    if (!file) return;
    const number = ++latest.current;
    const answer = await api("api/games/scrabble/record", { body: file });
    if (number !== latest.current) return;
    setBroken(answer.ok ? null : { file, refusal: answer });
    if (!answer.ok) return;
    setOpened({ file, number, record: answer.data });
    const review = await api("api/games/scrabble/review", { body: file });
    if (number !== latest.current) return;
    if (review.ok) setOpened({ file, number, record: review.data });
    else toast(t("review.failed", { why: t.refusal(review) }));
  }
  function choose(/** @type {{currentTarget: HTMLInputElement}} */ { currentTarget: input }) {
    open(input.files?.[0]);
    // The same file can be chosen again once it is mended.
    input.value = "";
  }
  function drop(/** @type {DragEvent} */ event) {
    event.preventDefault();
    open(event.dataTransfer?.files[0]);
  }

  return html`<div class=${classes("page scr-record", !opened && "empty")} onDrop=${drop}
    onDragOver=${(/** @type {Event} */ event) => event.preventDefault()}>
    <div class="scr-record-head">
      <h1>${title}</h1>
      ${!opened && html`<p class="muted">${t("record.text")}</p>`}
      <label class=${classes("button", opened ? "small" : "primary large")}>
        ${t(opened ? "record.another" : "record.choose")}
        <input type="file" class="sr-only" onChange=${choose} />
      </label>
    </div>
    <p role="alert" class="scr-broken">${broken && html`<${Broken} ...${broken} />`}</p>
    ${mismatches > 0 && html`<p class="scr-miscounted">${t("record.mismatches", { count: mismatches })}</p>`}
    ${opened && html`<${ReviewedReplay} key=${opened.number} record=${opened.record} about=${catalogue.value.scrabble.about} />`}
  </div>`;
}
