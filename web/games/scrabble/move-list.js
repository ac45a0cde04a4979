import { classes, html, useLayoutEffect, useRef } from "../../shell/html.js";
import { signed, t } from "./wording.js";

/** @typedef {import("./shapes.js").Entry} Entry */
/** @typedef {import("../../shell/html.js").Children} Children */

/** @param {{entry: Entry}} props */
function What({ entry }) {
  if (entry.type !== "play")
    return html`<span class="muted">${t(`listed.${entry.type}`, entry)}</span>`;
  const [main, ...crossing] = entry.words;
  return html`<span translate="no">
    <small>${entry.position} </small>
    ${entry.withdrawn ? html`<s>${main}</s>` : html`<b>${main}</b>`}
    ${entry.bingo && html` <span class="scr-bingo" role="img" aria-label=${t("bingo")} title=${t("bingo")}>★</span>`}
    ${crossing.length > 0 && html`<small> ${crossing.join(" ")}</small>`}
  </span>`;
}

/**
 * Each move with its words, its score and the total after it. With `onPick`, rows are buttons.
 * @param {{moves: Entry[], names: string[], current?: number, onPick?: (index: number) => void,
 *   badge?: (entry: Entry, index: number) => Children}} props
 */
export function MoveList({ moves, names, current, onPick, badge }) {
  const list = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => {
    const element = /** @type {HTMLElement} */ (list.current);
    const scroll = () => {
      const row = /** @type {HTMLElement | undefined} */ (
        element.children[current ?? moves.length - 1]
      );
      element.scrollTop = row ? row.offsetTop - (element.clientHeight - row.offsetHeight) / 2 : 0;
    };
    // It has no size yet in a dialog that is opening, or where the layout hides it.
    const sizes = new ResizeObserver(scroll);
    sizes.observe(element);
    return () => sizes.disconnect();
  }, [moves.length, current]);

  const Row = onPick ? "button" : "div";
  return html`<ol ref=${list} class="scr-moves" tabindex="0" aria-label=${t("moves")}>
    ${moves.map(
      (entry, index) => html`<li class=${`seat-${entry.seat}`}>
        <${Row} class=${classes("scr-move", index === current && "current")}
          tabindex=${onPick && -1} aria-current=${index === current ? "step" : undefined}
          onClick=${onPick && (() => onPick(index))}>
          <span class="scr-who truncate">${names[entry.seat]} </span>
          <span><${What} entry=${entry} /> ${badge?.(entry, index)}</span>
          <b>${entry.score ? signed(entry.score) : ""} </b>
          <span class="muted">${entry.total}</span>
        <//>
      </li>`,
    )}
    ${!moves.length && html`<li class="scr-none muted">${t("moves.none")}</li>`}
  </ol>`;
}
