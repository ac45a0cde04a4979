import { useLayoutEffect, useMemo, useRef } from "../../shell/html.js";
import { remembered } from "../../shell/preferences.js";
import { useStore } from "../../shell/store.js";
import { NO_DRAFT, reconcile } from "./draft.js";

/** @typedef {import("./draft.js").Draft} Draft */

/**
 * The player's draft, which lasts through others' moves and a reload. Handlers read `current()`,
 * since keys can come faster than the page is drawn.
 * @param {import("./shapes.js").Room} room
 */
export function useDraft({ sala, state }) {
  const store = useMemo(() => remembered(`scrabble.${sala}`, NO_DRAFT, "sessionStorage"), [sala]);
  const latest = useRef(state);
  latest.current = state;
  useStore(store);
  const current = () => reconcile(store.value, latest.current.rack ?? [], latest.current.board);
  const change = (/** @type {(draft: Draft) => Draft} */ edit) => store.set(edit(current()));
  useLayoutEffect(() => {
    if (current() !== store.value) store.set(current());
  }, [state]);
  return { draft: current(), current, change };
}
