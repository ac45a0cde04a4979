import { applyEvent, fromSnapshot } from "../room/snapshot.js";
import { api } from "../shell/api.js";
import { useEffect, useRef, useState } from "../shell/html.js";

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
    api(`api/rooms/${sala}/replay?page=${page}`).then((answer) => {
      if (!answer.ok) return setRefusal(answer);
      setExtent(answer.data);
      setPages((known) => ({ ...known, [page]: roomsOf(answer.data) }));
    });
  }, [sala, page]);

  shown.current = pages[page]?.[step % size] ?? shown.current;
  return { room: shown.current, total, refusal };
}
