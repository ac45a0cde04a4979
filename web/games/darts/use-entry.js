import { seatName } from "../../components/seat.js";
import { toast } from "../../components/toast.js";
import { useRef, useState } from "../../shell/html.js";
import { formatList } from "../../shell/i18n.js";
import { play } from "../../shell/sound.js";
import { t } from "./match.js";

/** @typedef {import("../interface.js").Refusal} Refusal */
/** @typedef {{kind: "darts" | "final" | "consent", text: string,
 *   answer: (choice?: number) => void}} Prompt */
/** @typedef {ReturnType<typeof useEntry>} Entry */

/** More than any total needs, so that a doubled digit is refused and not quietly cut off. */
const LONGEST_TEXT = 5;

/**
 * Turns taps and keys into moves, asking whatever is still open. Quick entries wait in line, and
 * those behind one that fails are dropped, since they were meant to follow it.
 * @param {import("./match.js").BoardProps} board
 * @param {boolean} whole whether bare digits that begin a visit are its total, or else a single
 */
export function useEntry(board, whole) {
  const [, redraw] = useState({});
  const [prompt, setPrompt] = useState(/** @type {Prompt | null} */ (null));
  // Keys can arrive faster than the page is drawn, so none of this waits for a redraw.
  const live = useRef({ board, typed: "", line: Promise.resolve(true), waiting: 0 }).current;
  live.board = board;

  /** @param {string} text */
  function setTyped(text) {
    live.typed = text;
    redraw({});
  }

  /** @param {Prompt["kind"]} kind @returns {Promise<number | undefined>} nothing, if dismissed */
  async function ask(kind, text = "") {
    const { entries } = live.board.room.state;
    const choice = await new Promise((answer) => setPrompt({ kind, text, answer }));
    setPrompt(null);
    // A timeout or another device may have moved the match on meanwhile.
    if (!choice || entries === live.board.room.state.entries) return choice;
    toast(t("movedOn"), "bad");
    return undefined;
  }

  /** @param {Refusal | null} refusal */
  function accepted(refusal) {
    if (refusal) {
      toast(t.refusal(refusal), "bad");
      play("refused");
    }
    return !refusal;
  }

  /** @param {() => Promise<boolean>} attempt @param {string} text typed again if it fails */
  function enqueue(attempt, text = "") {
    play("tap");
    setTyped("");
    const earlier = live.waiting++ ? live.line : Promise.resolve(true);
    live.line = earlier.then(async (open) => {
      const done = open && (await attempt());
      if (open && !done && text) setTyped(text);
      live.waiting--;
      return done;
    });
  }

  /** @param {object} move */
  async function score(move) {
    const refusal = await live.board.move({ ...move, unlessFinal: true });
    if (refusal?.code !== "ends_match") return accepted(refusal);
    const name = formatList(
      refusal.winners.map((/** @type {number} */ seat) => seatName(live.board.room, seat)),
    );
    const text = t(name ? "final.won" : "final.drawn", { name });
    return Boolean(await ask("final", text)) && accepted(await live.board.move(move));
  }

  /** @param {(left: number) => number} totalFrom */
  async function scoreVisit(totalFrom) {
    const { visit, finishDarts } = live.board.room.state;
    if (!visit) return false;
    const total = totalFrom(visit.start);
    if (total < 0) {
      toast(t("leftTooHigh", { left: visit.start }), "bad");
      return false;
    }
    const choices = total === visit.start ? finishDarts : [];
    const darts = choices.length > 1 ? await ask("darts") : 3;
    return Boolean(darts) && score({ type: "visit", total, darts });
  }

  /** @param {string} text */
  function scoreText(text) {
    if (!/^\d+$/.test(text)) return score({ type: "dart", bed: text });
    if (whole && !live.board.room.state.visit?.darts) return scoreVisit(() => Number(text));
    return score({ type: "dart", bed: { 0: "MISS", 50: "D25" }[text] ?? `S${text}` });
  }

  async function undo() {
    const refusal = await live.board.move({ type: "undo", own: true });
    if (refusal?.code !== "needs_consent") return accepted(refusal);
    const move = { type: "askUndo", own: true };
    return (
      Boolean(await ask("consent", t("consent.text"))) && accepted(await live.board.move(move))
    );
  }

  return {
    typed: live.typed,
    prompt,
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
      enqueue(() => scoreText(text), text);
    },
    submitLeft() {
      const text = live.typed;
      if (/^\d+$/.test(text)) enqueue(() => scoreVisit((left) => left - Number(text)), text);
    },
    /** @param {number} total */
    total: (total) => enqueue(() => scoreVisit(() => total)),
    finish: () => enqueue(() => scoreVisit((left) => left)),
    bust: () => enqueue(() => score({ type: "visit", total: 0, bust: true })),
    /** @param {string} bed */
    dart: (bed) => enqueue(() => score({ type: "dart", bed })),
    endTurn: () => enqueue(() => score({ type: "endTurn" })),
    undo: () => enqueue(undo),
    /** @param {boolean} accept */
    answerUndo: async (accept) => accepted(await live.board.move({ type: "answerUndo", accept })),
  };
}
