import { Dialog } from "../../components/dialog.js";
import { Segmented } from "../../components/fields.js";
import { Icon } from "../../components/icon.js";
import { classes, html, useEffect, useRef, useState } from "../../shell/html.js";
import { remembered } from "../../shell/preferences.js";
import { useStore } from "../../shell/store.js";
import { useMedia } from "../../shell/use-media.js";
import { AdviceButton } from "./advice.js";
import { CallerSwitch, useCaller } from "./caller.js";
import { Chances } from "./chances.js";
import { Dartboard } from "./dartboard.js";
import { Flash } from "./flash.js";
import { DartKeys, TotalKeys } from "./keypads.js";
import { Marks } from "./marks.js";
import { isThrowing, sidesOf, t } from "./match.js";
import { EntryPrompt, UndoRequest } from "./prompts.js";
import { Caption, Scores } from "./scores.js";
import { Sheet } from "./sheet.js";
import { Statistics } from "./statistics.js";
import { useEntry } from "./use-entry.js";
import { useKeyboard } from "./use-keyboard.js";
import { VisitBar } from "./visit.js";

/** The ways to enter scores, and the one that this device last used. */
const WAYS = {
  x01: { choices: ["total", "keys", "board"], chosen: remembered("darts.x01Entry", "total") },
  marks: { choices: ["sheet", "keys", "board"], chosen: remembered("darts.marksEntry", "") },
};
const record = remembered("darts.record", "statistics");
const callerOn = remembered("darts.caller", /** @type {boolean} */ (false));
const ROOMY = "(orientation: landscape) and (width >= 760px) and (height >= 620px)";
/** A finger's width, and the height that the page takes besides the rows of the scoreboard. */
const ROW_PX = 40;
const AROUND_ROWS_PX = 245;
const LOW = "(orientation: landscape) and (height < 520px)";

/** @param {import("./match.js").BoardProps} board */
export function Board(board) {
  const { room, about } = board;
  const { state } = room;
  const isX01 = room.options.mode === "x01";
  const readOnly = board.readOnly || room.mine.every((seat) => state.left.includes(seat));
  const throwing = !readOnly && isThrowing(room);
  // The keys stay when the match ends, so that nothing jumps under the last tap.
  const keeping = useRef(false);
  if (!room.outcome) keeping.current = !readOnly;
  const keeps = keeping.current;

  const ways = WAYS[isX01 ? "x01" : "marks"];
  const rowsFit = useMedia(
    `(height >= ${AROUND_ROWS_PX + ROW_PX * (state.numbers?.length ?? 0)}px)`,
  );
  const chosen = useStore(ways.chosen) || (rowsFit ? "sheet" : "keys");
  // A visit that was begun dart by dart has to go on that way, and low rows are too thin to tap.
  const begun = chosen === "total" && throwing && state.visit?.darts;
  const low = useMedia(LOW);
  const cramped = low && chosen === "sheet";
  const way = !keeps ? "none" : begun || cramped ? "keys" : chosen;
  const entry = useEntry(board, chosen === "total");
  useEffect(() => void (throwing || entry.clear()), [throwing]);
  const open = throwing && !entry.isSpent;
  const calling = useStore(callerOn);
  const [statisticsOpen, openStatistics] = useState(false);
  useKeyboard(entry, { readOnly, throwing: open, isX01 });
  useCaller(board, calling);

  const hasPad = way !== "none" && way !== "sheet";
  const fewSides = sidesOf(room).length <= 4;
  const fits = useMedia(ROOMY) ? !hasPad || (isX01 && fewSides) : isX01 && !hasPad;
  // They are those of the whole match, which a replay has not reached.
  const showsStatistics = fits && !room.replayed;
  const onDart = open ? entry.dart : undefined;

  const shape = [
    (hasPad || low) && "padded",
    !keeps && !showsStatistics && "bare",
    !isX01 && !fewSides && "tall",
  ];

  return html`<div class=${classes("darts", isX01 ? "x01" : "closing", ...shape)}
    style=${{ "--sides": sidesOf(room).length }}>
    <div class="darts-display">
      <div class="darts-slate">
        <${Scores} room=${room} />
        <${Chances} room=${room} />
        ${!isX01 && html`<${Marks} room=${room} onDart=${way === "sheet" ? entry.dart : undefined} disabled=${!open} />`}
        <${Caption} room=${room} />
        <${Flash} ...${board} />
      </div>
      ${showsStatistics && hasPad && html`<${Statistics} room=${room} latestLeg />`}
    </div>
    <div class="darts-controls">
      ${showsStatistics && !hasPad && html`<${Statistics} room=${room} latestLeg />`}
      <${VisitBar} room=${room} typed=${entry.typed} waiting=${entry.waiting} whole=${way === "total" && throwing}>
        ${keeps && html`<${AdviceButton} ...${board} /><${UndoRequest} room=${room} entry=${entry} />`}
      <//>
      ${
        hasPad &&
        html`<fieldset class=${`darts-pad ${way}`} disabled=${!open} aria-label=${t("entry")}>
          ${way === "total" && html`<${TotalKeys} entry=${entry} state=${state} />`}
          ${way === "keys" && html`<${DartKeys} entry=${entry} state=${state} />`}
          ${
            way === "board" &&
            html`<${Dartboard} clockwise=${about.clockwise} hit=${state.visit?.beds ?? []}
              target=${state.checkout?.[0]} onDart=${onDart} />`
          }
        </fieldset>`
      }
      <div class="darts-tools">
        ${
          keeps &&
          html`<button type="button" class="button darts-undo" onClick=${entry.undo}
            disabled=${readOnly || !(state.entries || entry.waiting.length)}>
            <${Icon} name="undo" /><span>${t("undo")}</span>
          </button>
          <${WayButton} ways=${ways} current=${chosen} />`
        }
        <button type="button" class="button darts-tool" aria-label=${t("statistics")}
          title=${t("statistics")} onClick=${() => openStatistics(true)}><${Icon} name="chart" /></button>
        ${!room.replayed && html`<${CallerSwitch} on=${calling} onChange=${(/** @type {boolean} */ on) => callerOn.set(on)} />`}
        ${
          keeps &&
          html`<button type="button" class=${classes("button", way !== "total" && "primary")}
            disabled=${!open} onClick=${entry.endTurn}>${t(way === "total" ? "noScore" : "endTurn")}</button>`
        }
      </div>
    </div>
    <${EntryPrompt} room=${room} entry=${entry} />
    ${statisticsOpen && html`<${Records} room=${room} onClose=${() => openStatistics(false)} />`}
  </div>`;
}

/** @param {{room: import("./match.js").Room, onClose: () => void}} props */
function Records({ room, onClose }) {
  const shown = useStore(record);
  const choices = [
    ["statistics", t("records.statistics")],
    ["sheet", t("sheet")],
  ];
  return html`<${Dialog} wide title=${t("statistics")} onClose=${onClose}>
    <${Segmented} label=${t("records.show")} hideLabel choices=${choices} value=${shown}
      onChange=${(/** @type {string} */ value) => record.set(value)} />
    <div class="darts-records"><${shown === "sheet" ? Sheet : Statistics} room=${room} /></div>
  <//>`;
}

const KEYPAD =
  "M5 5h3v3H5zM10.5 5h3v3h-3zM16 5h3v3h-3zM5 11h3v3H5zM10.5 11h3v3h-3zM16 11h3v3h-3zM7 19h10";

/** @param {{ways: typeof WAYS.x01, current: string}} props */
function WayButton({ ways: { choices, chosen }, current }) {
  const [open, setOpen] = useState(false);
  /** @param {string} way */
  const choice = (way) => {
    const choose = () => {
      chosen.set(way);
      setOpen(false);
    };
    return html`<button type="button" class="button large darts-way" aria-pressed=${way === current}
      onClick=${choose}>${t(`way.${way}`)}<small>${t(`way.${way}.hint`)}</small></button>`;
  };
  return html`<button type="button" class="button darts-tool" aria-label=${t("way")} title=${t("way")}
      onClick=${() => setOpen(true)}><${Icon} path=${KEYPAD} /></button>
    ${open && html`<${Dialog} title=${t("way")} onClose=${() => setOpen(false)}>${choices.map(choice)}<//>`}`;
}
