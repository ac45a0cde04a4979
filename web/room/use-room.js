import { useLayoutEffect, useMemo } from "../shell/html.js";
import { catalogue } from "../shell/session.js";
import { useStore } from "../shell/store.js";
import { RoomLink } from "./link.js";

/** Follows a room for as long as the component is drawn. @param {string} sala */
export function useRoom(sala) {
  const link = useMemo(() => new RoomLink(sala), [sala]);
  const room = useStore(link.room);
  const refusal = useStore(link.refusal);
  useLayoutEffect(() => link.follow(), [link]);
  /** @type {import("../games/interface.js").BoardProps | null} */
  const board = room && {
    room,
    about: catalogue.value[room.game]?.about,
    readOnly: room.status !== "playing" || !room.mine.length,
    move: link.move,
    ask: link.ask,
    advise: link.advise,
    listen: link.listen,
  };
  return { board, refusal, link };
}
