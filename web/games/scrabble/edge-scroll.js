// Scrolls a zoomed board while a dragged tile is held at its edge.

/** @typedef {{x: number, y: number}} Point */

const EDGE_PX = 28;
const PX_PER_MS = 0.3;
/** A tile that only crosses the edge, on its way from the rack, moves nothing. */
const PATIENCE_MS = 250;

/** @param {number} at @param {number} start @param {number} end */
const push = (at, start, end) => Number(at > end - EDGE_PX) - Number(at < start + EDGE_PX);

/**
 * @param {Element} pane @param {() => Point | null} held where the tile is, while over the board
 * @param {() => void} onScroll @param {AbortSignal} signal ends it
 */
export function scrollAtEdges(pane, held, onScroll, signal) {
  let before = performance.now();
  let waited = 0;
  /** @param {number} now */
  function frame(now) {
    if (signal.aborted) return;
    const point = held();
    const { left, right, top, bottom } = pane.getBoundingClientRect();
    const [x, y] = point ? [push(point.x, left, right), push(point.y, top, bottom)] : [0, 0];
    const elapsed = now - before;
    before = now;
    waited = x || y ? waited + elapsed : 0;
    if (waited > PATIENCE_MS && pane.scrollWidth > pane.clientWidth) {
      pane.scrollBy(x * elapsed * PX_PER_MS, y * elapsed * PX_PER_MS);
      onScroll();
    }
    requestAnimationFrame(frame);
  }
  requestAnimationFrame(frame);
}
