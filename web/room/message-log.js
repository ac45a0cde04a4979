import { toast } from "../components/toast.js";
import { html, useLayoutEffect, useRef, useState } from "../shell/html.js";
import { translator } from "../shell/i18n.js";
import { explanation, headline, names, situation } from "./wording.js";

/** @typedef {import("../shell/protocol.js").Room} Room */
/** @typedef {import("../games/interface.js").GameModule} GameModule */
/** @typedef {{seq: number, key: string, seats: number[]}} Note */
/** @typedef {{room: Room, game: GameModule, notes: Note[]}} LogProps */

const t = translator("room");
const MOST_LINES = 60;

/** What happened that the history does not keep. @param {import("./link.js").RoomLink} link */
export function useNotes(link) {
  const [notes, setNotes] = useState(/** @type {Note[]} */ ([]));
  useLayoutEffect(() => {
    let awayMs = link.room.value?.awayMs ?? [];
    return link.listen((name, event, room) => {
      /** @param {string} key @param {number[] | undefined} seats */
      const note = (key, seats, shout = false) => {
        if (!seats?.length) return;
        setNotes((old) => [...old.slice(-MOST_LINES), { seq: room.seq, key, seats }]);
        if (shout) toast(t(key, { name: names(room, seats) }));
      };
      if (name === "state") {
        note("log.timedOut", event.timedOut, true);
        note("log.left", event.left, true);
      }
      if (name === "presence" && !room.outcome) {
        const changed = [...awayMs.keys()].filter(
          (seat) =>
            (awayMs[seat] === null) !== (room.awayMs[seat] === null) && !room.mine.includes(seat),
        );
        for (const seat of changed) note(awayMs[seat] === null ? "log.away" : "log.back", [seat]);
      }
      awayMs = room.awayMs;
    });
  }, [link]);
  return notes;
}

/** The latest lines, oldest first. @param {LogProps} props */
function lines({ room, game, notes }) {
  const entered = room.jugador
    ? t("log.joined", { number: room.jugador, sala: room.sala })
    : t("log.watching", { sala: room.sala });
  return [
    { seq: 0, seat: null, text: entered },
    ...room.history.slice(-MOST_LINES).map((result) => ({
      seq: result.seq,
      seat: result.jugadorId,
      text: game.describe(result, room),
    })),
    ...notes.map(({ seq, key, seats }) => ({
      seq,
      seat: null,
      text: t(key, { name: names(room, seats) }),
    })),
  ]
    .filter((line) => line.text)
    .sort((a, b) => a.seq - b.seq)
    .slice(-MOST_LINES);
}

/** @param {Room} room */
const standing = (room) =>
  room.outcome ? `${headline(room)} · ${explanation(room)}` : situation(room);

/** @param {LogProps} props */
export function MessageLog(props) {
  const list = useRef(/** @type {HTMLElement | null} */ (null));
  const scroll = () => list.current?.scrollTo({ top: list.current.scrollHeight });
  useLayoutEffect(() => void requestAnimationFrame(scroll), [props.room.seq, props.notes]);
  return html`<ol ref=${list} class="log" tabindex="0" aria-label=${t("messages")}>
    ${lines(props).map(
      ({ seat, text }) =>
        html`<li class=${seat === null ? "muted" : `seat-${seat % 8}`}>${text}</li>`,
    )}
    <li class="log-now">${standing(props.room)}</li>
  </ol>`;
}

/** Speaks the latest move and whose turn it is to screen readers. @param {LogProps} props */
export function Announcer({ room, game }) {
  const last = room.history.at(-1);
  return html`<div class="sr-only" aria-live="polite">
    <p key=${`${room.history.length}`}>${last && game.describe(last, room)}</p>
    <p>${situation(room)}</p>
  </div>`;
}
