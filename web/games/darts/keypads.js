import { Icon } from "../../components/icon.js";
import { html, useState } from "../../shell/html.js";
import { bedLabel, bedName, t } from "./match.js";

/** @typedef {import("./use-entry.js").Entry} Entry */
/** @typedef {import("./match.js").State} State */

const EVERY_NUMBER = Array.from({ length: 20 }, (_, index) => index + 1);
/** Three digits to a row, between two of the totals that are thrown most. */
const TOTAL_ROWS = [
  [26, "123", 60],
  [41, "456", 85],
  [45, "789", 100],
];

/** @param {{kind?: string, onClick: () => void, children: unknown, [name: string]: unknown}} props */
const Key = ({ kind = "", children, ...attributes }) =>
  html`<button type="button" class=${`darts-key ${kind}`} ...${attributes}>${children}</button>`;

/** One dart at a time. Double and treble hold for the next number. @param {{entry: Entry, state: State}} props */
export function DartKeys({ entry, state }) {
  const [ring, setRing] = useState("S");
  const numbers = state.numbers.length
    ? state.numbers.filter((number) => number !== 25)
    : EVERY_NUMBER;
  /** @param {string} bed @param {string} [kind] */
  const bedKey = (bed, kind) => {
    const hit = () => {
      entry.dart(bed);
      setRing("S");
    };
    return html`<${Key} kind=${kind} aria-label=${bedName(bed)} onClick=${hit}>${bedLabel(bed)}<//>`;
  };
  const ringKey = (/** @type {string} */ letter) =>
    html`<${Key} kind=${`word ring-${letter}`} aria-pressed=${ring === letter}
      onClick=${() => setRing(ring === letter ? "S" : letter)}>${t(`ring.${letter}`)}<//>`;
  const hasBull = !state.numbers.length || state.numbers.includes(25);
  // Double and then 25 is the bull, as on other scoreboards.
  const bulls = [
    bedKey(ring === "D" ? "D25" : "S25", ring === "D" ? "word" : ""),
    bedKey("D25", "word"),
  ];
  const columns = { 6: 3, 11: 4 }[numbers.length] ?? 5;
  return html`<div class="darts-keys" style=${{ "--columns": columns, flex: Math.ceil(numbers.length / columns) }}>
      ${numbers.map((number) => bedKey(ring + number, state.dead.includes(number) ? "dead" : ""))}
    </div>
    <div class="darts-keys" style=${{ "--columns": hasBull ? 5 : 3 }}>
      ${ringKey("D")}${ringKey("T")}${hasBull && bulls}${bedKey("MISS", "word")}
    </div>`;
}

/** A whole visit, as its total or as what it left. @param {{entry: Entry, state: State}} props */
export function TotalKeys({ entry, state }) {
  const digit = (/** @type {string} */ text) =>
    html`<${Key} onClick=${() => entry.type(text)}>${text}<//>`;
  const usual = (/** @type {unknown} */ total) =>
    html`<${Key} kind="usual" aria-label=${t("scoreTotal", { total })} disabled=${Boolean(entry.typed)}
      onClick=${() => entry.total(Number(total))}>${total}<//>`;
  const finishable = state.finishDarts.length > 0 && !entry.typed;
  return html`<div class="darts-keys">
    ${TOTAL_ROWS.map(([low, digits, high]) => [usual(low), [...String(digits)].map(digit), usual(high)])}
    <${Key} kind="word" disabled=${!state.canBust} onClick=${entry.bust}>${t("bust")}<//>
    <${Key} aria-label=${t("erase")} disabled=${!entry.typed} onClick=${entry.erase}>
      <${Icon} name="erase" />
    <//>
    ${digit("0")}
    ${
      finishable
        ? html`<${Key} kind="word finish" onClick=${entry.finish}>${t("finish")}<//>`
        : html`<${Key} kind="word" disabled=${!entry.typed} onClick=${entry.submitLeft}>${t("left")}<//>`
    }
    <${Key} kind="word main" disabled=${!entry.typed} onClick=${entry.submit}>${t("enter")}<//>
  </div>`;
}
