// Steps through a finished game or a record.
import { Icon, IconButton } from "../../components/icon.js";
import { classes, html, useState } from "../../shell/html.js";
import { Grid, ScoreMarker } from "./grid.js";
import { MoveList } from "./move-list.js";
import { Tiles } from "./tile.js";
import { useKeys } from "./use-keys.js";
import { narrate, t } from "./wording.js";

/** @typedef {import("./shapes.js").Entry} Entry */
/** @typedef {import("./shapes.js").About} About */
/** @typedef {import("../../shell/html.js").Children} Children */
/** @typedef {{tiles: import("./shapes.js").Placed[], score: number}} Alternative */

/**
 * @typedef {object} CommentaryProps
 * @property {Entry} entry the move on show
 * @property {number} index
 * @property {Alternative | null} alternative
 * @property {(play: Alternative | null) => void} show lays out a play in place of that move
 */

/** @param {About} about @param {Entry[]} moves */
export function boardAfter(about, moves) {
  /** @type {import("./shapes.js").Squares} */
  const board = about.premiums.map((row) => row.map(() => null));
  for (const { type, tiles = [] } of moves) {
    for (const tile of tiles) board[tile.row][tile.col] = type === "play" ? tile : null;
  }
  return board;
}

/** @param {Entry} entry */
const miscounted = (entry) => entry.type === "play" && entry.computed !== entry.score;

/** @param {{step: number, last: number, go: (step: number) => void}} props */
function Stepper({ step, last, go }) {
  /** @param {string} key @param {string} path @param {number} to */
  const end = (key, path, to) =>
    html`<button class="icon-button" aria-label=${t(key)} title=${t(key)} aria-disabled=${step === to}
      onClick=${() => go(to)}><${Icon} path=${path} /></button>`;
  return html`<div class="scr-stepper">
    ${end("step.first", "M6 5v14M18 5l-7 7 7 7", 0)}
    <${IconButton} icon="back" label=${t("step.back")} aria-disabled=${step === 0} onClick=${() => go(step - 1)} />
    <input type="range" min="0" max=${last} value=${step} aria-label=${t("step")}
      aria-valuetext=${t("step.of", { step, last })}
      onInput=${(/** @type {{currentTarget: HTMLInputElement}} */ event) => go(event.currentTarget.valueAsNumber)} />
    <${IconButton} icon="next" label=${t("step.next")} aria-disabled=${step === last} onClick=${() => go(step + 1)} />
    ${end("step.last", "M18 5v14M6 5l7 7-7 7", last)}
  </div>`;
}

/**
 * A review adds its `Overview`, its `Commentary` on the move on show, and a `badge` to moves.
 * @param {{record: import("./shapes.js").GameRecord, about: About,
 *   Overview?: (props: any) => Children,
 *   Commentary?: (props: CommentaryProps) => Children,
 *   badge?: (entry: Entry, index: number) => Children}} props
 */
export function Replay({ record, about, Overview, Commentary, badge }) {
  const { moves, players, language } = record;
  const [step, setStep] = useState(Math.min(1, moves.length));
  const [alternative, show] = useState(/** @type {Alternative | null} */ (null));
  /** @param {(step: number) => number} choose */
  function stepTo(choose) {
    setStep((now) => Math.min(Math.max(choose(now), 0), moves.length));
    show(null);
  }
  useKeys(({ key }) => {
    const far = moves.length;
    const steps = { ArrowLeft: -1, ArrowRight: 1, Home: -far, End: far }[key];
    if (steps) stepTo((now) => now + steps);
    return Boolean(steps);
  });

  const entry = moves[step - 1];
  const board = boardAfter(about, moves.slice(0, alternative ? step - 1 : step));
  const played = !alternative && entry?.type === "play" ? entry : null;
  const scored = alternative ?? played;
  const marks = (/** @type {Entry} */ move, /** @type {number} */ index) => html`
    ${miscounted(move) && html`<span class="badge scr-miscounted">${t("record.worth", move)}</span>`}
    ${badge?.(move, index)}
  `;

  const go = (/** @type {number} */ to) => stepTo(() => to);

  return html`${Overview && html`<${Overview} record=${record} step=${step} go=${go} />`}
  <div class="scr-replay">
    <ol class="scr-players" aria-label=${t("scores")}>
      ${players.map(
        (
          name,
          seat,
        ) => html`<li class=${classes(`seat-${seat}`, seat === entry?.seat && "current")}>
          <span class="truncate">${name}</span>
          <b class="display">${moves.slice(0, step).findLast((move) => move.seat === seat)?.total ?? 0}</b>
        </li>`,
      )}
    </ol>
    <div class="scr-stage">
      <div class="scr-window">
        <${Grid} about=${about} language=${language} board=${board} marked=${played?.tiles}
          laid=${alternative?.tiles}>
          ${scored && html`<${ScoreMarker} tiles=${scored.tiles} board=${board} score=${scored.score} />`}
        <//>
      </div>
      <${Stepper} step=${step} last=${moves.length} go=${go} />
    </div>
    <div class="scr-replay-side">
      <div class="scr-panel scr-step" aria-live="polite">
        ${
          entry
            ? html`<${Tiles} tileSet=${about.languages[language].tiles} letters=${entry.rack} />
              <p>${narrate(entry, players[entry.seat])}</p>
              ${miscounted(entry) && html`<p class="scr-miscounted">${t("record.mismatch", entry)}</p>`}
              ${entry.note && html`<p class="scr-note muted" tabindex="0">${entry.note}</p>`}`
            : html`<p class="muted">${t("step.none")}</p>`
        }
      </div>
      ${
        Commentary &&
        entry &&
        html`<${Commentary} entry=${entry} index=${step - 1} alternative=${alternative} show=${show} />`
      }
      <div class="scr-panel scr-history">
        <${MoveList} moves=${moves} names=${players} current=${step - 1} badge=${marks}
          onPick=${(/** @type {number} */ index) => stepTo(() => index + 1)} />
      </div>
    </div>
  </div>`;
}
