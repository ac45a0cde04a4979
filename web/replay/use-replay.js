import { applyEvent, fromSnapshot } from "../room/snapshot.js";
import { useEffect, useRef, useState } from "../shell/html.js";
import { keepAsking } from "../shell/use-fetched.js";

/** @typedef {import("../shell/protocol.js").Room} Room */
/** @typedef {import("../shell/protocol.js").Refusal} Refusal */

/** The room at a page's start and after each of its steps, with every clock stopped.
 * @param {{snapshot: import("../shell/protocol.js").Snapshot, steps: [string, any][][]}} page */
function roomsOf({ snapshot, steps }) {
  let room = fromSnapshot(snapshot);
  return [[], ...steps].map((events) => {
    room = events.reduce((before, [name, event]) => applyEvent(before, name, event), room);
    return { ...room, deadline: null, replayed: true };
  });
}

/**
 * The room after `step` steps. Pages are fetched as they are reached, and until one has come the
 * last room stays up.
 * @param {string} sala @param {number} step
 */
export function useReplay(sala, step) {
  const [pages, setPages] = useState(/** @type {Record<number, Room[]>} */ ({}));
  const [{ total, size }, setExtent] = useState({ total: 0, size: 1 });
  const [refusal, setRefusal] = useState(/** @type {Refusal | null} */ (null));
  const shown = useRef(/** @type {Room | null} */ (null));
  const page = Math.floor(step / size);

  useEffect(() => {
    if (pages[page]) return;
    return keepAsking(`api/rooms/${sala}/replay?page=${page}`, (answer) => {
      if (answer.refusal) return setRefusal(answer.refusal);
      setExtent(answer.data);
      setPages((known) => ({ ...known, [page]: roomsOf(answer.data) }));
    });
  }, [sala, page]);

  shown.current = pages[page]?.[step % size] ?? shown.current;
  return { room: shown.current, total, refusal };
}
