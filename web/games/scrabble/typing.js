// The cursor, and the tiles that are typed or tapped into it.
import { nameBlank, place, slotAt, takeBack } from "./draft.js";
import { BLANK } from "./shapes.js";

/** @typedef {import("./draft.js").Draft} Draft */
/** @typedef {import("./draft.js").Cursor} Cursor */
/** @typedef {import("./shapes.js").Squares} Squares */

/** Ñ is where a semicolon is on most other keyboards. */
const STAND_INS = /** @type {Record<string, string>} */ ({ ";": "Ñ", "~": "Ñ" });

/** @param {Cursor} cursor @param {number} steps @returns {Cursor} */
const along = ({ row, col, down }, steps) =>
  down ? { row: row + steps, col, down } : { row, col: col + steps, down };

/** @param {Squares} board @param {Cursor} cursor */
const inside = (board, { row, col }) => board[row]?.[col] !== undefined;

/** The first empty square from the cursor on, or null at the edge.
 * @param {Draft} draft @param {Squares} board */
export function nextEmpty(draft, board) {
  for (let at = draft.cursor; at && inside(board, at); at = along(at, 1)) {
    if (!board[at.row][at.col] && slotAt(draft, at) < 0) return at;
  }
  return null;
}

/** Puts a tile at the cursor, and moves the cursor on. @param {Draft} draft @param {Squares} board
 * @param {number} slot @returns {Draft} */
export function placeAtCursor(draft, board, slot) {
  const at = nextEmpty(draft, board);
  if (!at) return draft;
  const next = place(draft, slot, at);
  return { ...next, cursor: nextEmpty(next, board) ?? at };
}

/** The letter that a key means, without any accent, or null. @param {string} key
 * @param {string[]} letters of the tile set */
export function letterOf(key, letters) {
  const exact = STAND_INS[key] ?? key.toUpperCase();
  if (key.length === 1 && letters.includes(exact)) return exact;
  return /^\p{L}$/u.test(key) ? exact.normalize("NFD")[0] : null;
}

/** @param {Draft} draft @param {string} letter */
export const racked = (draft, letter) =>
  draft.tiles.findIndex((tile) => !tile.at && tile.letter === letter);

/** Places the first of these tiles that the rack has. A blank stands for `letter`.
 * @param {Draft} draft @param {Squares} board @param {string[]} choices @param {string} letter */
function placeFirst(draft, board, choices, letter) {
  const slot = choices.map((choice) => racked(draft, choice)).find((found) => found >= 0);
  if (slot === undefined || !nextEmpty(draft, board)) return null;
  const next = placeAtCursor(draft, board, slot);
  return { slot, draft: next.tiles[slot].letter === BLANK ? nameBlank(next, slot, letter) : next };
}

/**
 * Types a letter: its own tile, or else one that begins like it (CH for C, Ñ for N), or else a
 * blank. With the key before, it may make a digraph. Null if no tile will do.
 * @param {Draft} draft @param {Squares} board @param {string[]} letters of the tile set
 * @param {string} letter @param {boolean} blank a blank is asked for
 * @returns {Draft | null}
 */
export function typeLetter(draft, board, letters, letter, blank) {
  const { typed, cursor } = draft;
  const digraph = `${typed?.letter}${letter}`;
  if (typed && cursor && letters.includes(digraph)) {
    const at = { ...cursor, ...draft.tiles[typed.slot].at };
    const before = { ...takeBack(draft, typed.slot), cursor: at };
    // Around a tile of the board, two keys are two letters, as in R, A, R, sooner than a blank.
    const { row, col } = along(at, 1);
    const apart = board[row]?.[col] && nextEmpty(draft, board) && racked(draft, letter) >= 0;
    const tiles = apart ? [digraph] : [digraph, BLANK];
    const joined = placeFirst(before, board, typed.blank ? [BLANK] : tiles, digraph);
    if (joined) return joined.draft;
  }
  if (!letters.includes(letter)) return null;
  const alike = letters.filter((other) => other.normalize("NFD").startsWith(letter));
  const placed = placeFirst(draft, board, blank ? [BLANK] : [letter, ...alike, BLANK], letter);
  return placed && { ...placed.draft, typed: { letter, slot: placed.slot, blank } };
}

/** Takes back the tile under the cursor or the one before it, past any tiles of the board.
 * @param {Draft} draft @param {Squares} board @returns {Draft} */
export function backspace(draft, board) {
  if (!draft.cursor) return draft;
  let at = draft.cursor;
  if (slotAt(draft, at) < 0) {
    do at = along(at, -1);
    while (board[at.row]?.[at.col]);
  }
  const slot = slotAt(draft, at);
  return slot < 0 ? draft : { ...takeBack(draft, slot), cursor: at };
}
