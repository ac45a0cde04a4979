import { useLayoutEffect, useRef, useState } from "../../shell/html.js";

const CLOSEST = 2.6;
const BUTTON_ZOOM = 1.9;
const WHEEL_RATE = 0.01;

/** @typedef {{x: number, y: number}} Point */

/** @param {TouchList} touches */
const span = ([a, b]) => ({
  size: Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY),
  middle: { x: (a.clientX + b.clientX) / 2, y: (a.clientY + b.clientY) / 2 },
});

/** Zooms the board inside the element given `pane`, by a pinch or a button. It pans by scrolling. */
export function useZoom() {
  const pane = useRef(/** @type {HTMLElement | null} */ (null));
  const scale = useRef(1);
  const [zoomed, setZoomed] = useState(false);

  /** Brings what was at the point `from` to the point `to`. @param {number} wanted
   * @param {Point} from @param {Point} to */
  function zoom(wanted, from, to = from) {
    const element = pane.current;
    if (!element) return;
    const next = Math.min(Math.max(wanted, 1), CLOSEST);
    const growth = next / scale.current;
    const { left, top } = element.getBoundingClientRect();
    const x = (element.scrollLeft + from.x - left) * growth - (to.x - left);
    const y = (element.scrollTop + from.y - top) * growth - (to.y - top);
    scale.current = next;
    element.style.setProperty("--zoom", String(next));
    element.scrollTo(x, y);
    setZoomed(next > 1);
  }

  useLayoutEffect(() => {
    const element = /** @type {HTMLElement} */ (pane.current);
    /** @type {ReturnType<typeof span> | null} */
    let last = null;
    const pinch = (/** @type {TouchEvent} */ event) => {
      const now = event.touches.length === 2 ? span(event.touches) : null;
      if (now && event.cancelable) event.preventDefault();
      if (now && last?.size && event.type === "touchmove") {
        zoom((scale.current * now.size) / last.size, last.middle, now.middle);
      }
      last = now;
    };
    // A pinch on a touchpad arrives as the wheel with Ctrl.
    const wheel = (/** @type {WheelEvent} */ event) => {
      if (!event.ctrlKey) return;
      event.preventDefault();
      const factor = Math.exp(-Math.min(Math.max(event.deltaY, -30), 30) * WHEEL_RATE);
      zoom(scale.current * factor, { x: event.clientX, y: event.clientY });
    };
    element.addEventListener("touchstart", pinch, { passive: false });
    element.addEventListener("touchmove", pinch, { passive: false });
    element.addEventListener("wheel", wheel, { passive: false });
  }, []);

  /** @param {import("./shapes.js").Square} square */
  const find = ({ row, col }) =>
    pane.current?.querySelector(`[data-row="${row}"][data-col="${col}"]`);

  /** Zooms out, or in with this square in the middle. @param {import("./shapes.js").Square} square */
  function toggle(square) {
    const [from, to] = [find(square), pane.current].map((element) => {
      const { x, y, width, height } = /** @type {Element} */ (element).getBoundingClientRect();
      return { x: x + width / 2, y: y + height / 2 };
    });
    zoom(zoomed ? 1 : BUTTON_ZOOM, from, to);
  }

  /** Scrolls to these squares, or to the first if they do not all fit.
   * @param {import("./shapes.js").Square[]} squares */
  function reveal(squares) {
    for (const square of zoomed ? squares.toReversed() : []) {
      find(square)?.scrollIntoView({ block: "nearest", inline: "nearest" });
    }
  }

  return { pane, zoomed, toggle, reveal };
}
