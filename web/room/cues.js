import { URGENT_SECONDS } from "../components/countdown.js";
import { useLayoutEffect } from "../shell/html.js";
import { play } from "../shell/sound.js";
import { isMyTurn } from "./snapshot.js";
import { verdict } from "./wording.js";

const TICKS = [URGENT_SECONDS, 3, 2, 1];

/** Plays the room's sounds. @param {import("./link.js").RoomLink} link */
export function useCues(link) {
  useLayoutEffect(() => {
    let waited = false;
    let lastTurn = 0;
    /** @type {number[]} */
    let ticks = [];
    const stopTicks = () => ticks.forEach(clearTimeout);

    const stop = link.listen((name, event, room) => {
      if (name === "salaLista" && waited) play("start");
      if (name === "result") play("move");
      if (name === "finished") play(verdict(room));
      // The present turn is announced again after each reconnection.
      if (name === "salaLista" && !waited) lastTurn = room.seq;
      if (name === "turn" && event.seq > lastTurn && event.yourTurn) play("turn");
      if (name === "turn") lastTurn = event.seq;
      waited = room.status === "waiting";

      stopTicks();
      const left = isMyTurn(room) && room.deadline ? room.deadline - performance.now() : 0;
      ticks = TICKS.filter((seconds) => seconds * 1000 < left).map((seconds) =>
        setTimeout(() => play("tick"), left - seconds * 1000),
      );
    });
    return () => {
      stop();
      stopTicks();
    };
  }, [link]);
}
