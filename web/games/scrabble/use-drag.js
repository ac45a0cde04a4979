import { useLayoutEffect, useRef, useState } from "../../shell/html.js";
import { scrollAtEdges } from "./edge-scroll.js";
import { landingAt } from "./landing.js";

/** @typedef {{slot: number, landing: import("./landing.js").Landing}} Drag */

/** A press that moves less than this is a tap. */
const SLOP_PX = { mouse: 5, finger: 10 };

/**
 * Drags tiles with any pointer. `grab` is called on a press, and the popover given `ghost` follows
 * the pointer without a redraw.
 * @param {{current: HTMLElement | null}} table @param {import("./use-hand.js").Hand} hand
 * @param {import("./shapes.js").Squares} board @param {() => void} onDrop
 */
export function useDrag(table, hand, board, onDrop) {
  const [drag, setDrag] = useState(/** @type {Drag | null} */ (null));
  const ghost = useRef(/** @type {HTMLElement | null} */ (null));
  const pointer = useRef({ x: 0, y: 0 });
  const pressing = useRef(/** @type {AbortController | null} */ (null));
  const moving = useRef(false);
  const latest = useRef({ hand, board });
  latest.current = { hand, board };

  function follow() {
    const { x, y } = pointer.current;
    ghost.current?.style.setProperty("transform", `translate(${x}px, ${y}px)`);
  }
  useLayoutEffect(() => {
    follow();
    ghost.current?.togglePopover(true);
  }, [drag]);
  useLayoutEffect(() => {
    // Otherwise a quick drag ends as a fling, and the browser spends the next tap on stopping it.
    const claim = (/** @type {TouchEvent} */ event) => {
      if (moving.current && event.cancelable) event.preventDefault();
    };
    table.current?.addEventListener("touchmove", claim, { passive: false });
    return () => pressing.current?.abort();
  }, []);

  function release() {
    pressing.current?.abort();
    moving.current = false;
    setDrag(null);
  }

  /** @param {PointerEvent} press @param {number} slot */
  function grab(press, slot) {
    if (press.button !== 0 || !press.isPrimary) return;
    release();
    pressing.current = new AbortController();
    const { signal } = pressing.current;
    const slop = press.pointerType === "mouse" ? SLOP_PX.mouse : SLOP_PX.finger;
    const root = /** @type {HTMLElement} */ (table.current);
    let overBoard = false;

    function landing() {
      const others = latest.current.hand.current().tiles.toSpliced(slot, 1);
      const laid = others.flatMap(({ at }) => at ?? []);
      return landingAt(root, pointer.current, latest.current.board, laid);
    }

    function aim() {
      const next = { slot, landing: landing() };
      overBoard = next.landing.kind === "square";
      setDrag((old) => (JSON.stringify(old) === JSON.stringify(next) ? old : next));
    }

    /** @param {PointerEvent} event */
    function move(event) {
      moving.current ||=
        Math.hypot(event.clientX - press.clientX, event.clientY - press.clientY) > slop;
      if (!moving.current) return;
      aim();
      follow();
    }

    function lift() {
      const dragged = moving.current;
      release();
      if (!dragged) return;
      swallowClick();
      onDrop();
      latest.current.hand.drop(slot, landing());
    }

    for (const [name, handle] of Object.entries({ move, up: lift, cancel: release })) {
      const listener = (/** @type {any} */ event) => {
        if (event.pointerId !== press.pointerId) return;
        pointer.current = { x: event.clientX, y: event.clientY };
        handle(event);
      };
      addEventListener(`pointer${name}`, listener, { signal });
    }
    const pane = /** @type {Element} */ (root.querySelector(".scr-window"));
    scrollAtEdges(pane, () => (overBoard ? pointer.current : null), aim, signal);
  }

  return { drag, ghost, grab };
}

/** A drag that ends where it began is followed by a click, which must not count as a tap. */
function swallowClick() {
  const done = new AbortController();
  const options = { capture: true, signal: done.signal };
  addEventListener("click", (event) => event.detail && event.stopPropagation(), options);
  addEventListener("pointerdown", () => done.abort(), options);
  setTimeout(() => done.abort(), 100);
}
