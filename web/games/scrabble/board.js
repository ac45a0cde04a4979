// A game in a room: the board, the rack and everything around them.
import { Icon } from "../../components/icon.js";
import { classes, html, useLayoutEffect, useRef, useState } from "../../shell/html.js";
import { placedTiles, slotAt } from "./draft.js";
import { Grid, Marker, ScoreMarker, squareId } from "./grid.js";
import { focusOf, pressKey } from "./keyboard.js";
import { Actions, Rack } from "./rack.js";
import { Remaining } from "./remaining.js";
import { Standings } from "./scores.js";
import { Status } from "./status.js";
import { Tile, Tiles } from "./tile.js";
import { Dialogs, RoomMoves, Tools } from "./tools.js";
import { useDrag } from "./use-drag.js";
import { useHand } from "./use-hand.js";
import { useKeys } from "./use-keys.js";
import { usePreview } from "./use-preview.js";
import { useZoom } from "./use-zoom.js";
import { t } from "./wording.js";

/** @typedef {import("./shapes.js").Square} Square */

const TURNS = ["play", "exchange", "pass", "timeout", "lostTurn"];

/** @param {Event} event @returns {Square | null} */
function squareUnder(event) {
  const cell = /** @type {HTMLElement} */ (event.target).closest("[data-row]");
  if (!(cell instanceof HTMLElement)) return null;
  return { row: Number(cell.dataset.row), col: Number(cell.dataset.col) };
}

/** What the others have played since this player's own turn, if anything.
 * @param {import("./shapes.js").Room} room @returns {Square[] | null} */
function freshTiles({ state: { moves, left }, mine, replayed }) {
  if (replayed || !mine.length || left[mine[0]]) return null;
  const own = moves.findLastIndex(({ seat, type }) => mine.includes(seat) && TURNS.includes(type));
  const plays = moves.slice(own + 1).filter((entry) => entry.type === "play" && !entry.withdrawn);
  return plays.length ? plays.flatMap((entry) => entry.tiles) : null;
}

/**
 * What is drawn over the board while a play is laid out.
 * @param {{draft: import("./draft.js").Draft, drag: import("./use-drag.js").Drag | null,
 *   verdict: import("./use-preview.js").Verdict | null, board: import("./shapes.js").Squares}} props
 */
function Markers({ draft, drag, verdict, board }) {
  const { cursor } = draft;
  if (drag) {
    return (
      drag.landing.kind === "square" && html`<${Marker} at=${drag.landing.square} look="scr-aim" />`
    );
  }
  const free = cursor && !board[cursor.row][cursor.col] && slotAt(draft, cursor) < 0;
  const wrong = verdict?.ok && verdict.answer.invalid?.length;
  return html`
    ${verdict?.ok === false && verdict.code === "gap" && html`<${Marker} at=${verdict} look="scr-gap" />`}
    ${
      cursor &&
      html`<${Marker} at=${cursor} look=${classes("scr-cursor", cursor.down && "down", free && "free")}>
        <${Icon} path="M4 12h15M13 5l7 7-7 7" />
      <//>`
    }
    ${
      verdict?.ok &&
      html`<${ScoreMarker} tiles=${placedTiles(draft)} board=${board} score=${verdict.answer.score} look=${wrong ? "wrong" : ""} />`
    }
  `;
}

/**
 * What lies in the hand's place when there is nothing to play. It keeps one height throughout a
 * game or a replay, so that the board stays where it is.
 * @param {Pick<import("./shapes.js").BoardProps, "room" | "about">} props
 */
function IdleHand({ room, about }) {
  const { rack, racks } = room.state;
  if (!rack) return null;
  if (room.replayed) {
    const tileSet = about.languages[room.options.language].tiles;
    return html`<div class="scr-replayed"><${Tiles} tileSet=${tileSet} letters=${rack} /></div>`;
  }
  return html`<div class="scr-hand">${racks && html`<${Standings} room=${room} about=${about} />`}</div>`;
}

/** @param {import("./shapes.js").BoardProps} props */
export function Board(props) {
  const { room, about } = props;
  const { state } = room;
  const { language } = room.options;
  const tileSet = about.languages[language].tiles;
  const playing = !props.readOnly && !state.left[room.mine[0]];
  const table = useRef(/** @type {HTMLElement | null} */ (null));
  const grid = useRef(/** @type {HTMLElement | null} */ (null));
  const focusGrid = (focusVisible = false) =>
    grid.current?.focus({ preventScroll: true, focusVisible });

  const hand = useHand(props);
  const { draft } = hand;
  const { drag, ghost, grab } = useDrag(table, hand, state.board, focusGrid);
  const zoom = useZoom();
  const placed = playing ? placedTiles(draft) : [];
  const { verdict, checking } = usePreview(props, placed);
  const lastPlay = state.lastPlay === null ? [] : state.moves[state.lastPlay].tiles;
  const [hinted, setHinted] = useState(/** @type {Square[] | null} */ (null));
  useKeys((event) => {
    const used = playing && pressKey(event, hand, props);
    if (used) focusGrid(true);
    return used;
  });
  useLayoutEffect(() => zoom.reveal(draft.cursor ? [draft.cursor] : []), [draft.cursor]);
  useLayoutEffect(() => zoom.reveal(placed.length ? [] : lastPlay), [state.lastPlay]);
  useLayoutEffect(() => {
    if (!hinted) return;
    zoom.reveal(hinted);
    focusGrid();
  }, [hinted]);

  const controls = {
    ref: grid,
    tabindex: 0,
    "aria-activedescendant": draft.cursor ? squareId(draft.cursor) : undefined,
    "aria-describedby": "scr-keys",
    onClick: (/** @type {Event} */ event) => {
      const square = squareUnder(event);
      if (square) hand.tapSquare(square);
    },
    onPointerDown: (/** @type {PointerEvent} */ event) => {
      const square = squareUnder(event);
      const slot = square ? slotAt(hand.current(), square) : -1;
      if (slot >= 0) grab(event, slot);
    },
  };
  const laid = placed.map((tile) => {
    const slot = slotAt(draft, tile);
    return {
      ...tile,
      look: classes(slot === draft.held && "held", slot === drag?.slot && "lifted"),
    };
  });
  const dragged = playing && drag && draft.tiles[drag.slot];
  // After a click on the rack, Enter should play rather than press that button again.
  const settle = (/** @type {MouseEvent} */ event) => event.detail > 0 && focusGrid();

  return html`<div ref=${table} class=${classes("scr", dragged && "dragging")}>
    <${Tools} ...${props} hand=${hand} playing=${playing} zoomed=${zoom.zoomed}
      onZoom=${() => zoom.toggle(focusOf(draft, props))} />
    <div class="scr-window" ref=${zoom.pane} tabindex=${zoom.zoomed && !playing ? 0 : undefined}>
      <${Grid} about=${about} language=${language} board=${state.board} marked=${freshTiles(room) ?? lastPlay}
        laid=${laid} controls=${playing ? controls : undefined}>
        ${playing && html`<${Markers} draft=${draft} drag=${drag} verdict=${verdict} board=${state.board} />`}
      <//>
    </div>
    <div class="scr-desk">
      <${Status} room=${room} hand=${playing ? hand : null} verdict=${verdict} checking=${checking} />
      ${
        playing
          ? html`<div class="scr-hand">
              <${Rack} hand=${hand} tileSet=${tileSet} drag=${drag} grab=${grab} settle=${settle} />
              <${Actions} room=${room} hand=${hand} drag=${drag}
                score=${verdict?.ok ? verdict.answer.score : undefined} />
            </div>
            <p id="scr-keys" hidden>${t("how.keyboard")}</p>`
          : html`<${IdleHand} room=${room} about=${about} />`
      }
    </div>
    <div class="scr-side">
      <section class="scr-panel scr-unseen">
        <h2>${t("remaining")}</h2>
        <${Remaining} state=${state} />
      </section>
      <section class="scr-panel scr-history">
        <h2>${t("moves")}</h2>
        <${RoomMoves} room=${room} />
      </section>
    </div>
    ${
      dragged &&
      html`<div ref=${ghost} class="scr-ghost" popover="manual">
        <${Tile} tileSet=${tileSet} letter=${dragged.as ?? dragged.letter} blank=${Boolean(dragged.as)} look="laid" />
      </div>`
    }
    <${Dialogs} ...${props} hand=${hand} playing=${playing} onHinted=${setHinted} />
  </div>`;
}
