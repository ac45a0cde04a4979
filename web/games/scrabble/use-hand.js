// What a player can do with their tiles, whether by mouse, finger or key.
import { useLayoutEffect, useRef, useState } from "../../shell/html.js";
import { play as sound } from "../../shell/sound.js";
import { useAction } from "../../shell/use-action.js";
import {
  markLeaving,
  place,
  placedTiles,
  putInSlot,
  recall,
  slideIn,
  slotAt,
  takeBack,
} from "./draft.js";
import { BLANK, sameSquare, squareName } from "./shapes.js";
import { nextEmpty, placeAtCursor } from "./typing.js";
import { useDraft } from "./use-draft.js";
import { explain, narrateChallenge, t } from "./wording.js";

/** @typedef {import("./draft.js").Draft} Draft */
/** @typedef {import("./shapes.js").Square} Square */
/** @typedef {{text: () => string, tone: "good" | "warn" | "bad"}} Notice Its text follows the language. */
/** @typedef {{name: string, slots?: number[]}} Prompt */
/** @typedef {ReturnType<typeof useHand>} Hand */

/**
 * Tells what another's move did to this player: a challenge, or tiles sent back to the rack.
 * @param {import("./shapes.js").BoardProps} props @param {Draft} draft
 * @param {(notice: Notice | null) => void} notify
 */
function useNews({ room, listen }, draft, notify) {
  const { moves } = room.state;
  const laid = placedTiles(draft).length;
  const before = useRef({ moves: moves.length, laid });
  // The steps of a replay are not news.
  const live = useRef(false);
  useLayoutEffect(
    () =>
      listen(() => {
        live.current = true;
      }),
    [listen],
  );
  useLayoutEffect(() => {
    const news = moves.slice(before.current.moves);
    const count = before.current.laid - laid;
    before.current = { moves: moves.length, laid };
    if (!news.length || !live.current) return;
    const challenged = news.some((entry) => entry.type === "challenge");
    if (challenged) return notify({ text: () => narrateChallenge(news, room), tone: "warn" });
    const mine = news.some((entry) => room.mine.includes(entry.seat));
    const bumped = count > 0 && !mine && !room.outcome;
    notify(bumped ? { text: () => t("bumped", { count }), tone: "warn" } : null);
  }, [moves.length, laid]);
}

/** @param {import("./shapes.js").BoardProps} props */
export function useHand(props) {
  const { room, move, listen } = props;
  const { state } = room;
  const { draft, current, change } = useDraft(room);
  const [notice, notify] = useState(/** @type {Notice | null} */ (null));
  const [prompt, setPrompt] = useState(/** @type {Prompt | null} */ (null));
  const [run, busy] = useAction();
  const myTurn = room.toMove.includes(room.mine[0]);
  const solo = room.players.length === 1;
  useNews(props, draft, notify);

  /** @param {(draft: Draft) => Draft} edit */
  function arrange(edit) {
    const before = current();
    change(edit);
    notify(null);
    if (current().tiles !== before.tiles) sound("tap");
  }

  /** @param {() => string} text */
  function refuse(text) {
    sound("refused");
    notify({ text, tone: "bad" });
  }

  /** Whether the move was accepted. A refusal changes nothing but the message. @param {object} intention */
  async function send(intention) {
    const refusal = await move(intention);
    if (refusal) refuse(() => explain(refusal));
    return !refusal;
  }

  /** @param {number[]} slots */
  async function exchange(slots) {
    const tiles = slots.map((slot) => current().tiles[slot].letter);
    change((now) => markLeaving(solo ? now : slots.reduce(takeBack, now), slots));
    /** @type {string[]} */
    let drawn = [];
    const stop = listen((name, _, now) => {
      if (name === "result" && !drawn.length) drawn = now.state.rack?.slice(-tiles.length) ?? [];
    });
    const accepted = await send({ type: "exchange", tiles });
    stop();
    change((now) => markLeaving(now, []));
    const spell = (/** @type {string[]} */ letters) =>
      letters.map((letter) => (letter === BLANK ? t("blank") : letter)).join(" ");
    const text = () => t("swapped", { old: spell(tiles), drawn: spell(drawn) });
    if (accepted && drawn.length) notify({ text, tone: "good" });
  }

  /** Alone, one tile is swapped at once. Otherwise it costs a turn, so it is confirmed.
   * @param {number | null} slot */
  function swap(slot) {
    change((now) => ({ ...now, held: null }));
    if (!myTurn) return refuse(() => t("error.not_your_turn"));
    if (!state.maxExchange) return refuse(() => t("swap.impossible"));
    if (solo && slot !== null) return run(() => exchange([slot]));
    setPrompt({ name: "exchange", slots: slot === null ? [] : [slot] });
  }

  /** @param {Square} square */
  function tapSquare(square) {
    const now = current();
    const { held, cursor } = now;
    const there = slotAt(now, square);
    if (held !== null && state.board[square.row][square.col]) {
      return refuse(() => t("error.square_taken", { square: squareName(square) }));
    }
    if (held !== null) {
      return arrange(() => (held === there ? takeBack(now, held) : place(now, held, square)));
    }
    if (there >= 0) return arrange(() => ({ ...now, held: there, cursor: null }));
    // Taps on one square go across, down, and away.
    const again = sameSquare(cursor, square);
    const next = again && cursor?.down ? null : { ...square, down: again };
    arrange(() => ({ ...now, cursor: next, typed: null }));
  }

  /** @param {number} slot */
  const tapSlot = (slot) =>
    arrange((now) => {
      if (now.held !== null) return putInSlot(now, now.held, slot);
      if (now.tiles[slot].at) return takeBack(now, slot);
      if (nextEmpty(now, state.board)) return placeAtCursor(now, state.board, slot);
      return { ...now, held: slot, cursor: null };
    });

  /** @param {number} slot @param {import("./landing.js").Landing} landing */
  function drop(slot, landing) {
    if (!current().tiles[slot]) return;
    if (landing.kind === "swap") return swap(slot);
    arrange((now) => {
      if (landing.kind === "square") return { ...place(now, slot, landing.square), cursor: null };
      if (landing.kind === "slot") return putInSlot(now, slot, landing.slot);
      if (landing.kind === "seam") return slideIn(now, slot, landing.slot);
      return takeBack(now, slot);
    });
  }

  const play = () =>
    run(async () => {
      if (!myTurn) return refuse(() => t("error.not_your_turn"));
      const accepted = await send({ type: "play", tiles: placedTiles(current()) });
      if (accepted) change((now) => ({ ...now, cursor: null }));
    });

  const reset = () =>
    run(async () => {
      if (!(await send({ type: "reset" }))) return;
      change(recall);
      notify({ text: () => t("reset.done"), tone: "good" });
    });

  return {
    ...{ draft, notice, prompt, busy, myTurn, solo },
    ...{ current, arrange, refuse, setPrompt, tapSquare, tapSlot, drop, swap, play, reset },
    exchange: (/** @type {number[]} */ slots) => run(() => exchange(slots)),
    pass: () => run(() => send({ type: "pass" })),
    challenge: (/** @type {string[]} */ words) => run(() => send({ type: "challenge", words })),
  };
}
