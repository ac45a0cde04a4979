// Where a dragged tile would land. It need not be dropped exactly.
import { sameSquare } from "./shapes.js";

/** @typedef {import("./shapes.js").Square} Square */
/** @typedef {{x: number, y: number}} Point */
/**
 * A `seam` is the gap before a slot of the rack.
 * @typedef {{kind: "square", square: Square} | {kind: "slot", slot: number}
 *   | {kind: "seam", slot: number} | {kind: "swap"} | {kind: "nowhere"}} Landing
 */

const MARGIN_PX = 22;
/** In squares: how much nearer a square in line with the other tiles counts as being. */
const LINE_PULL = 0.3;
/** The part of a slot, on each side, that counts as the seam. */
const SEAM = 0.2;

/** @param {Element | null} element @param {Point} point */
function distanceTo(element, { x, y }) {
  if (!element) return Number.POSITIVE_INFINITY;
  const { left, right, top, bottom } = element.getBoundingClientRect();
  return Math.hypot(Math.max(left - x, 0, x - right), Math.max(top - y, 0, y - bottom));
}

/**
 * The nearest square without a tile of the board. One of `laid` is chosen only from right above it.
 * @param {Element} grid @param {Point} point @param {import("./shapes.js").Squares} board
 * @param {Square[]} laid @returns {Landing}
 */
function onBoard(grid, { x, y }, board, laid) {
  const { left, top, width } = grid.getBoundingClientRect();
  const [down, across] = [y - top, x - left].map((pixels) => (pixels * board.length) / width);
  const under = { row: Math.floor(down), col: Math.floor(across) };
  if (laid.some((at) => sameSquare(at, under))) return { kind: "square", square: under };

  const cost = (/** @type {Square} */ { row, col }) => {
    const inLine = laid.every((at) => at.row === row) || laid.every((at) => at.col === col);
    return Math.hypot(row + 0.5 - down, col + 0.5 - across) - (inLine ? LINE_PULL : 0);
  };
  const [square] = board
    .flatMap((faces, row) => faces.flatMap((face, col) => (face ? [] : [{ row, col }])))
    .filter((free) => !laid.some((at) => sameSquare(at, free)))
    .sort((a, b) => cost(a) - cost(b));
  return { kind: "square", square };
}

/** @param {Element} rack @param {Point} point @returns {Landing} */
function onRack(rack, point) {
  const slots = [...rack.querySelectorAll(".scr-slot")];
  const distances = slots.map((slot) => distanceTo(slot, point));
  const slot = distances.indexOf(Math.min(...distances));
  const { left, width } = slots[slot].getBoundingClientRect();
  const part = (point.x - left) / width;
  if (part < SEAM) return { kind: "seam", slot };
  return part > 1 - SEAM ? { kind: "seam", slot: slot + 1 } : { kind: "slot", slot };
}

/**
 * @param {Element} table holds the board, the rack and the swap target
 * @param {Point} point @param {import("./shapes.js").Squares} board
 * @param {Square[]} laid the other tiles of the draft @returns {Landing}
 */
export function landingAt(table, point, board, laid) {
  const find = (/** @type {string} */ name) => /** @type {Element} */ (table.querySelector(name));
  const [toBoard, toRack, toSwap] = [".scr-window", ".scr-rack", ".scr-swap"].map((name) =>
    distanceTo(find(name), point),
  );
  // A swap cannot be undone, so it alone has no margin.
  if (toSwap === 0) return { kind: "swap" };
  if (Math.min(toBoard, toRack) > MARGIN_PX) return { kind: "nowhere" };
  if (toRack < toBoard) return onRack(find(".scr-rack"), point);
  const { left, right, top, bottom } = find(".scr-window").getBoundingClientRect();
  const x = Math.min(Math.max(point.x, left + 1), right - 1);
  const y = Math.min(Math.max(point.y, top + 1), bottom - 1);
  return onBoard(find(".scr-grid"), { x, y }, board, laid);
}
