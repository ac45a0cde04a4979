// Playing with keys: pick a square and a direction, then type.
import { placedTiles, recall, shuffle, slotAt, takeBack } from "./draft.js";
import { BLANK, lettersOf } from "./shapes.js";
import { backspace, letterOf, nextEmpty, placeAtCursor, racked, typeLetter } from "./typing.js";
import { t } from "./wording.js";

/** @typedef {import("./draft.js").Draft} Draft */
/** @typedef {import("./use-hand.js").Hand} Hand */
/** @typedef {import("./shapes.js").BoardProps} BoardProps */

const ARROWS = /** @type {Record<string, [number, number]>} */ ({
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
});

/** The square that matters most now: the cursor, the draft, the last play or the star.
 * @param {Draft} draft @param {BoardProps} props @returns {import("./draft.js").Cursor} */
export function focusOf(draft, { room: { state }, about }) {
  const played = state.lastPlay === null ? null : state.moves[state.lastPlay].tiles[0];
  const { row, col } = placedTiles(draft).at(-1) ?? played ?? about.centre;
  return draft.cursor ?? { row, col, down: false };
}

/** Puts down the tile that a key names, if it names one. @param {KeyboardEvent} event
 * @param {Hand} hand @param {BoardProps} props */
function typeTile({ key, shiftKey }, hand, props) {
  const { room, about } = props;
  const { board, lastPlay } = room.state;
  const letters = lettersOf(about.languages[room.options.language].tiles);
  const letter = letterOf(key, letters);
  const numbered = /^[1-9]$/.test(key) && hand.current().tiles[Number(key) - 1];
  if (!letter && !numbered && key !== BLANK) return false;

  const now = hand.current();
  const draft = { ...now, cursor: focusOf(now, props) };
  const slot = numbered ? now.tiles.indexOf(numbered) : racked(now, BLANK);
  // Shift asks for a blank only where the key has a lower case too.
  const blank = shiftKey && key.toLowerCase() !== key.toUpperCase();
  const next = letter
    ? typeLetter(draft, board, letters, letter, blank)
    : now.tiles[slot]?.at === null && placeAtCursor(draft, board, slot);

  const lacking = blank ? BLANK : (letter ?? (numbered ? numbered.letter : BLANK));
  if (!now.cursor && lastPlay !== null) hand.refuse(() => t("type.where"));
  else if (next && next !== draft) hand.arrange(() => next);
  else if (!nextEmpty(draft, board)) hand.refuse(() => t("error.off_board"));
  else if (letter && !letters.includes(letter))
    hand.refuse(() => t("error.bad_letter", { letter }));
  else hand.refuse(() => t("error.not_on_rack", { letter: lacking }));
  return true;
}

/** Whether the key was used. @param {KeyboardEvent} event @param {Hand} hand @param {BoardProps} props */
export function pressKey(event, hand, props) {
  const { key } = event;
  const { board } = props.room.state;
  const draft = hand.current();
  const cursor = focusOf(draft, props);
  const under = slotAt(draft, cursor);
  const target = /** @type {Element} */ (event.target);
  const pointAt = (/** @type {Partial<typeof cursor>} */ changes) =>
    hand.arrange((now) => ({ ...now, cursor: { ...cursor, ...changes }, typed: null }));

  if (key in ARROWS) {
    // A list that has the focus scrolls with these keys.
    if (target.matches("[tabindex='0']:not(.scr-grid)")) return false;
    const [row, col] = [cursor.row + ARROWS[key][0], cursor.col + ARROWS[key][1]];
    pointAt(draft.cursor && board[row]?.[col] !== undefined ? { row, col } : {});
  } else if (key === "Enter" || key === " ") {
    if (target.closest("button, a, summary")) return false;
    if (event.repeat) return true;
    if (draft.held !== null) hand.tapSquare({ row: cursor.row, col: cursor.col });
    else if (key === " ") pointAt({ down: !cursor.down });
    else hand.play();
  } else if (key === "Backspace") hand.arrange((now) => backspace(now, board));
  else if (key === "Delete") hand.arrange((now) => (under < 0 ? now : takeBack(now, under)));
  else if (key === "Escape") hand.arrange(recall);
  else if (key === "0") hand.arrange(shuffle);
  else return typeTile(event, hand, props);
  return true;
}
