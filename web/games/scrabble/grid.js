// The drawing of a board. It keeps no state, so a game, a record and a review all use it.
import { classes, html } from "../../shell/html.js";
import { columnName, sameSquare, squareName } from "./shapes.js";
import { Tile } from "./tile.js";
import { t, tileName } from "./wording.js";

/** @typedef {import("./shapes.js").Square} Square */
/** @typedef {import("./shapes.js").Placed} Placed */
/** @typedef {import("../../shell/html.js").Children} Children */

/**
 * @typedef {object} GridProps
 * @property {import("./shapes.js").About} about
 * @property {string} language of the tiles
 * @property {import("./shapes.js").Squares} board
 * @property {Square[]} [marked] tiles to highlight, as the last play
 * @property {(Placed & {look?: string})[]} [laid] tiles that are only proposed
 * @property {object} [controls] attributes that make it a grid to play on
 * @property {Children} [children] `Marker`s
 */

const STAR = "M12 2l2.9 6.6 7.1.7-5.4 4.8 1.6 7-6.2-3.7-6.2 3.7 1.6-7L2 9.3l7.1-.7z";

/** @param {Square} square */
export const squareId = (square) => `scr-${squareName(square)}`;

/** Something drawn over a square. @param {{at: Square, look: string, children?: Children}} props */
export const Marker = ({ at, look, children }) =>
  html`<div class=${`scr-marker ${look}`} style=${{ "--row": at.row, "--col": at.col }}
    aria-hidden="true">${children}</div>`;

/**
 * A play's score, on an empty square by its end, so that it hides no letter. The square after the
 * word is the last resort, since the cursor is there.
 * @param {{tiles: Square[], board: import("./shapes.js").Squares, score: number, look?: string}} props
 */
export function ScoreMarker({ tiles, board, score, look }) {
  const backward = tiles.toSorted((a, b) => b.row - a.row || b.col - a.col);
  const down = tiles.some(({ row }) => row !== tiles[0].row);
  /** @param {boolean} sideways */
  const neighbours = (sideways) =>
    backward.flatMap(({ row, col }) =>
      [1, -1].map((step) => (sideways ? { row, col: col + step } : { row: row - step, col })),
    );
  const at = [...neighbours(down), ...neighbours(!down)].find(
    (square) =>
      board[square.row]?.[square.col] === null && !tiles.some((tile) => sameSquare(tile, square)),
  );
  return at && html`<${Marker} at=${at} look=${classes("scr-score", look)}><b>${score}</b><//>`;
}

/** @param {GridProps} props */
export function Grid({ about, language, board, marked = [], laid = [], controls, children }) {
  const tileSet = about.languages[language].tiles;

  /** @param {Square} square */
  function cell(square) {
    const premium = about.premiums[square.row][square.col];
    const here = (/** @type {Square} */ other) => sameSquare(other, square);
    const proposed = laid.find(here);
    const face = proposed ?? board[square.row][square.col];
    const state = proposed ? "laid" : marked.some(here) && "last";
    const star = here(about.centre);
    const spoken = face
      ? [tileName(tileSet, face), state && t(`square.${state}`)]
      : [star && t("square.star"), premium && t(`premium.${premium}`)];
    const content = face
      ? html`<${Tile} tileSet=${tileSet} letter=${face.letter} blank=${face.blank}
          look=${classes(state, proposed?.look)} />`
      : star && html`<svg viewBox="0 0 24 24" aria-hidden="true"><path d=${STAR} /></svg>`;
    return html`<div role=${controls ? "gridcell" : "cell"} id=${controls && squareId(square)}
      class=${classes("scr-square", premium)} data-row=${square.row} data-col=${square.col}
      data-premium=${premium && !content ? t(`premium.${premium}.short`) : undefined}
      aria-label=${[squareName(square), ...spoken].filter(Boolean).join(", ")}>${content}</div>`;
  }

  return html`<div class="scr-board" translate="no">
    <div class="scr-columns" aria-hidden="true">${board.map((_, col) => html`<i>${columnName(col)}</i>`)}</div>
    <div class="scr-rows" aria-hidden="true">${board.map((_, row) => html`<i>${row + 1}</i>`)}</div>
    <div class="scr-field">
      <div class="scr-grid" role=${controls ? "grid" : "table"} aria-label=${t("board")} ...${controls}>
        ${board.map(
          (squares, row) =>
            html`<div role="row">${squares.map((_, col) => cell({ row, col }))}</div>`,
        )}
      </div>
      ${children}
    </div>
  </div>`;
}
