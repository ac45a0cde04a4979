import { seatName } from "../../components/seat.js";
import { toast } from "../../components/toast.js";
import { useEffect, useMemo, useRef, useState } from "../../shell/html.js";
import { formatList } from "../../shell/i18n.js";
import { play } from "../../shell/sound.js";
import { EntryLine } from "./entry-line.js";
import { bedLabel, isThrowing, t } from "./match.js";
import { usePrompt } from "./use-prompt.js";

/** @typedef {import("./entry-line.js").Fate} Fate */
/** @typedef {import("./entry-line.js").Waiting} Waiting */
/** @typedef {ReturnType<typeof useEntry>} Entry */

/** More than any total needs, so that a doubled digit is refused and not quietly cut off. */
const LONGEST_TEXT = 5;
const TURN_ENDED = ["stale", "not_your_turn"];

/** @param {import("../interface.js").Refusal | null} refusal @returns {Fate} */
const fateOf = (refusal) => (refusal ? { reason: t.refusal(refusal) } : "entered");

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
    return new EntryLine({ state, changed: () => redraw({}), reassign, dropped });
  }, []);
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

  /** @param {string} label @param {number} darts @param {() => Promise<Fate>} attempt */
  function enqueue(label, darts, attempt, text = "") {
    play("tap");
    setTyped("");
    line.add({ label, darts, attempt, text });
  }

  /** @param {object} move @returns {Promise<Fate>} */
  async function score(move, unlessFinal = true) {
    const refusal = await live.board.move({ ...move, unlessFinal });
    if (refusal && TURN_ENDED.includes(refusal.code)) return "overtaken";
    if (refusal?.code !== "ends_match") return fateOf(refusal);
    const name = formatList(
      refusal.winners.map((/** @type {number} */ seat) => seatName(live.board.room, seat)),
    );
    const text = t(name ? "final.won" : "final.drawn", { name });
    return (await ask("final", text)) ? score(move, false) : "dismissed";
  }

  /** @param {(left: number) => number} totalFrom @returns {Promise<Fate>} */
  async function scoreVisit(totalFrom) {
    const { visit, finishDarts } = live.board.room.state;
    if (!visit) return "overtaken";
    const total = totalFrom(visit.start);
    if (total < 0) return { reason: t("leftTooHigh", { left: visit.start }) };
    const choices = total === visit.start ? finishDarts : [];
    const darts = choices.length > 1 ? await ask("darts") : 3;
    return darts ? score({ type: "visit", total, darts }) : "dismissed";
  }

  /** @param {string} label @param {(left: number) => number} totalFrom */
  const visit = (label, totalFrom, text = "") =>
    enqueue(label, 3, () => scoreVisit(totalFrom), text);
  /** @param {string} bed */
  const dart = (bed, text = "") =>
    enqueue(bedLabel(bed), 1, () => score({ type: "dart", bed }), text);

  /** @returns {Promise<Fate>} */
  async function undo() {
    const refusal = await live.board.move({ type: "undo", own: true });
    if (refusal?.code !== "needs_consent") return fateOf(refusal);
    if (!(await ask("consent", t("consent.text")))) return "dismissed";
    const refused = await live.board.move({ type: "askUndo", own: true });
    // Nothing is undone yet, so what was meant to follow must not be played.
    return refused ? fateOf(refused) : "dismissed";
  }

  const { state, mine } = board.room;
  const waiting = line.unseen(state);
  useEffect(() => {
    if (!waiting.length) return;
    const warn = (/** @type {Event} */ event) => event.preventDefault();
    addEventListener("beforeunload", warn);
    return () => removeEventListener("beforeunload", warn);
  }, [waiting.length]);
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
      else if (whole && !line.end?.darts) visit(text, () => Number(text), text);
      else dart({ 0: "MISS", 50: "D25" }[text] ?? `S${text}`, text);
    },
    submitLeft() {
      const text = live.typed;
      if (/^\d+$/.test(text)) visit(t("leaving", { text }), (left) => left - Number(text), text);
    },
    /** @param {number} total */
    total: (total) => visit(String(total), () => total),
    finish: () => visit(t("finish"), (left) => left),
    bust: () => enqueue(t("bust"), 3, () => score({ type: "visit", total: 0, bust: true })),
    /** @param {string} bed */
    dart: (bed) => dart(bed),
    endTurn: () => enqueue(t("endTurn"), 3, () => score({ type: "endTurn" })),
    undo: () => (line.recall() ? play("tap") : enqueue(t("undo"), 0, undo)),
    /** @param {boolean} accept */
    async answerUndo(accept) {
      const refusal = await live.board.move({ type: "answerUndo", accept });
      if (refusal) toast(t.refusal(refusal), "bad");
    },
  };
}
