import { seatName } from "../../components/seat.js";
import { toast } from "../../components/toast.js";
import { OFFLINE } from "../../shell/api.js";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "../../shell/html.js";
import { formatList } from "../../shell/i18n.js";
import { play } from "../../shell/sound.js";
import { EntryLine } from "./entry-line.js";
import { bedLabel, isThrowing, t } from "./match.js";
import { usePrompt } from "./use-prompt.js";

/** @typedef {import("./entry-line.js").Fate} Fate */
/** @typedef {import("./entry-line.js").Waiting} Waiting */
/** @typedef {import("./entry-line.js").Intent} Intent */
/** @typedef {ReturnType<typeof useEntry>} Entry */

/** More than any total needs, so that a doubled digit is refused and not quietly cut off. */
const LONGEST_TEXT = 5;
const UNDO = { type: "undo", own: true };
const TURN_ENDED = ["stale", "not_your_turn"];

/** @param {import("../interface.js").Refusal | null} refusal @returns {Fate} */
function fateOf(refusal) {
  if (refusal === OFFLINE) return "unsent";
  return refusal ? { reason: t.refusal(refusal) } : "entered";
}

/** @param {Waiting[]} entries */
const listed = (entries) => entries.map(({ label }) => label).join(", ");

/**
 * Turns taps and keys into moves, asking whatever is still open.
 * @param {import("./match.js").BoardProps} board
 * @param {boolean} whole whether bare digits that begin a visit are its total, or else a single
 */
export function useEntry(board, whole) {
  const [, redraw] = useState({});
  const { prompt, ask, isDrawn } = usePrompt(board.room.state);
  // Keys can arrive faster than the page is drawn, so none of this waits for a redraw.
  const live = useRef({ board, typed: "" }).current;
  live.board = board;
  const line = useMemo(() => {
    const state = () => (isDrawn() ? live.board.room.state : null);
    const changed = () => redraw({});
    return new EntryLine(board.room.sala, { state, changed, attempt, stranded, reassign, dropped });
  }, []);
  useLayoutEffect(() => void (board.room.replayed || line.resume()), []);
  // What was half typed belonged to the player whose time ran out.
  useEffect(() => board.listen((_, event) => event.timedOut && setTyped("")), [board.room.sala]);

  /** @param {string} text */
  function setTyped(text) {
    live.typed = text;
    redraw({});
  }

  /** @param {Waiting[]} entries @returns {Promise<Fate | "agreed">} */
  async function reassign(entries) {
    const { room } = live.board;
    if (!room.state.visit || !isThrowing(room)) return "overtaken";
    const details = { entries: listed(entries), name: seatName(room, room.state.visit.seat) };
    return (await ask("reassign", t("reassign.text", details))) ? "agreed" : "dismissed";
  }

  /** The page has left the room during an outage. @param {Waiting[]} entries */
  function stranded(entries) {
    toast(t("stranded", { entries: listed(entries), sala: live.board.room.sala }), "bad");
  }

  /** Entries behind one that fails were meant to follow it, and fail too.
   * @param {Waiting[]} entries @param {Fate} why */
  function dropped(entries, why) {
    const alone = entries.length === 1;
    if (alone && entries[0].text && !live.typed && why !== "overtaken") setTyped(entries[0].text);
    const text = t("dropped.text", { entries: listed(entries) });
    if (why === "dismissed") return alone || toast(text);
    play("refused");
    if (live.board.room.outcome) return toast(text, "bad");
    const reason = typeof why === "object" ? why.reason : t("overtaken");
    return alone && why !== "overtaken"
      ? toast(reason, "bad")
      : ask("dropped", `${reason} ${text}`);
  }

  /** @param {string} label @param {number} darts @param {Intent} intent */
  function enqueue(label, darts, intent, text = "") {
    play("tap");
    setTyped("");
    line.add({ label, darts, intent, text });
  }

  /** @param {Waiting} entry @returns {Promise<Fate>} */
  function attempt(entry) {
    const known = entry.sent ?? entry.intent;
    if (!("move" in known)) return scoreVisit(entry, known);
    return entry.darts ? score(entry, known.move) : undo(entry, known.move);
  }

  /** @param {Waiting} entry @param {object} move */
  async function deliver(entry, move) {
    entry.sent ??= { move, seen: live.board.room.seq };
    line.keep();
    const refusal = await live.board.move(move, { id: entry.id, seen: entry.sent.seen });
    if (refusal && refusal !== OFFLINE) entry.sent = undefined;
    line.keep();
    return refusal;
  }

  /** @param {Waiting} entry @param {object} move @returns {Promise<Fate>} */
  async function score(entry, move) {
    const refusal = await deliver(entry, { unlessFinal: true, ...move });
    if (refusal && TURN_ENDED.includes(refusal.code)) return "overtaken";
    if (refusal?.code !== "ends_match") return fateOf(refusal);
    const name = formatList(
      refusal.winners.map((/** @type {number} */ seat) => seatName(live.board.room, seat)),
    );
    const text = t(name ? "final.won" : "final.drawn", { name });
    return (await ask("final", text)) ? score(entry, { ...move, unlessFinal: false }) : "dismissed";
  }

  /** @param {Waiting} entry @param {{total: number} | {left: number}} said @returns {Promise<Fate>} */
  async function scoreVisit(entry, said) {
    const { visit, finishDarts } = live.board.room.state;
    if (!visit) return "overtaken";
    const total = "total" in said ? said.total : visit.start - said.left;
    if (total < 0) return { reason: t("leftTooHigh", { left: visit.start }) };
    const choices = total === visit.start ? finishDarts : [];
    const darts = choices.length > 1 ? await ask("darts") : 3;
    return darts ? score(entry, { type: "visit", total, darts }) : "dismissed";
  }

  /** @param {string} bed */
  const dart = (bed, text = "") => enqueue(bedLabel(bed), 1, { move: { type: "dart", bed } }, text);

  /** @param {Waiting} entry @param {{type?: string}} move @returns {Promise<Fate>} */
  async function undo(entry, move) {
    const refusal = await deliver(entry, move);
    // Nothing is undone yet, so what was meant to follow must not be played.
    if (!refusal && move.type === "askUndo") return "dismissed";
    if (refusal?.code !== "needs_consent") return fateOf(refusal);
    const agreed = await ask("consent", t("consent.text"));
    return agreed ? undo(entry, { ...UNDO, type: "askUndo" }) : "dismissed";
  }

  const { state, mine } = board.room;
  const waiting = line.unseen(state);
  const othersPlay = state.sides.length - state.left.length > 1;
  return {
    typed: live.typed,
    prompt,
    waiting,
    /** Whether the entries on their way complete the visit of this device's only player. */
    isSpent: mine.length === 1 && othersPlay && (line.end?.visits ?? 0) > state.visits,
    isTyping: () => Boolean(live.typed),
    /** A digit, or the letter that begins a bed. @param {string} key */
    type(key) {
      const before = /\d/.test(key) ? live.typed.replace(/^0$/, "") : "";
      setTyped((before + key).slice(0, LONGEST_TEXT));
    },
    erase: () => setTyped(live.typed.slice(0, -1)),
    clear: () => setTyped(""),
    submit() {
      const text = live.typed;
      if (!/^\d+$/.test(text)) dart(text, text);
      else if (whole && !line.end?.darts) enqueue(text, 3, { total: Number(text) }, text);
      else dart({ 0: "MISS", 50: "D25" }[text] ?? `S${text}`, text);
    },
    submitLeft() {
      const text = live.typed;
      if (/^\d+$/.test(text)) enqueue(t("leaving", { text }), 3, { left: Number(text) }, text);
    },
    /** @param {number} total */
    total: (total) => enqueue(String(total), 3, { total }),
    finish: () => enqueue(t("finish"), 3, { left: 0 }),
    bust: () => enqueue(t("bust"), 3, { move: { type: "visit", total: 0, bust: true } }),
    /** @param {string} bed */
    dart: (bed) => dart(bed),
    endTurn: () => enqueue(t("endTurn"), 3, { move: { type: "endTurn" } }),
    undo: () => (line.recall() ? play("tap") : enqueue(t("undo"), 0, { move: UNDO })),
    /** @param {boolean} accept */
    async answerUndo(accept) {
      const refusal = await live.board.move({ type: "answerUndo", accept });
      if (refusal) toast(t.refusal(refusal), "bad");
    },
  };
}
