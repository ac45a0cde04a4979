// Where the player has put their tiles, before anything is sent. Each function returns a new draft.
import { BLANK, sameSquare } from "./shapes.js";

/** @typedef {import("./shapes.js").Square} Square */
/** @typedef {import("./shapes.js").Squares} Squares */
/** @typedef {import("./shapes.js").Placed} Placed */
/** @typedef {Square & {down: boolean}} Cursor */

/**
 * @typedef {object} DraftTile A tile keeps its slot on the rack while it lies on the board.
 * @property {string} letter
 * @property {Square | null} at
 * @property {string} [as] what a blank on the board stands for
 * @property {boolean} [leaving] it is being exchanged, and the new tile will take its place
 */

/**
 * @typedef {object} Draft
 * @property {DraftTile[]} tiles by slot
 * @property {Cursor | null} cursor where the next tile goes
 * @property {number | null} held the slot of a tile that was tapped, and waits for a second tap
 * @property {{letter: string, slot: number, blank: boolean} | null} typed the last key, which the
 *   next one may turn into a digraph
 */

/** @type {Draft} */
export const NO_DRAFT = { tiles: [], cursor: null, held: null, typed: null };

/** @param {DraftTile} tile @param {Square | null} at @returns {DraftTile} */
const movedTo = (tile, at) =>
  at ? { ...tile, at: { row: at.row, col: at.col } } : { letter: tile.letter, at: null };

/** @param {Draft} draft @param {DraftTile[]} tiles @returns {Draft} */
const arranged = (draft, tiles) => ({ ...draft, tiles, held: null, typed: null });

/** The slot of the tile on a square, or -1. @param {Draft} draft @param {Square} square */
export const slotAt = (draft, square) => draft.tiles.findIndex(({ at }) => sameSquare(at, square));

/** The slot of a blank that lies on the board without a letter, or -1. @param {Draft} draft */
export const unnamedBlank = (draft) =>
  draft.tiles.findIndex((tile) => tile.at && tile.letter === BLANK && !tile.as);

/** The tiles on the board, as the server takes them. @param {Draft} draft @returns {Placed[]} */
export const placedTiles = (draft) =>
  draft.tiles.flatMap(({ at, letter, as }) =>
    at ? [{ ...at, letter: as ?? letter, blank: letter === BLANK }] : [],
  );

/**
 * Fits a draft to the rack and board that the server now shows, moving as little as it can.
 * @param {Draft} draft @param {string[]} rack @param {Squares} board @returns {Draft}
 */
export function reconcile(draft, rack, board) {
  const covered = (/** @type {DraftTile} */ { at }) => Boolean(at && board[at.row][at.col]);
  const spent = (/** @type {DraftTile} */ tile) => Number(covered(tile) || Boolean(tile.leaving));
  const drawn = [...rack];
  // Of two tiles with one letter, the one that was played or exchanged is the one that has gone.
  const kept = draft.tiles
    .toSorted((a, b) => spent(a) - spent(b))
    .filter(({ letter }) => drawn.includes(letter) && drawn.splice(drawn.indexOf(letter), 1));
  if (!drawn.length && kept.length === draft.tiles.length && !kept.some(covered)) return draft;

  const tiles = draft.tiles.flatMap((tile) => {
    if (kept.includes(tile)) return [covered(tile) ? movedTo(tile, null) : tile];
    const letter = drawn.shift();
    return letter ? [{ letter, at: tile.leaving && !covered(tile) ? tile.at : null }] : [];
  });
  return arranged(draft, [...tiles, ...drawn.map((letter) => ({ letter, at: null }))]);
}

/** @param {Draft} draft @param {number} one @param {number} other */
function trade(draft, one, other) {
  const [a, b] = [draft.tiles[one], draft.tiles[other]];
  return arranged(draft, draft.tiles.with(one, movedTo(b, a.at)).with(other, movedTo(a, b.at)));
}

/** Puts a tile on a square, trading places with any tile of the draft that is there.
 * @param {Draft} draft @param {number} slot @param {Square} square */
export function place(draft, slot, square) {
  const other = slotAt(draft, square);
  if (other >= 0) return trade(draft, slot, other);
  return arranged(draft, draft.tiles.with(slot, movedTo(draft.tiles[slot], square)));
}

/** @param {Draft} draft @param {number} slot */
export const takeBack = (draft, slot) =>
  arranged(draft, draft.tiles.with(slot, movedTo(draft.tiles[slot], null)));

/** Puts a tile in a slot of the rack, trading places with any tile that is there.
 * @param {Draft} draft @param {number} slot @param {number} target */
export function putInSlot(draft, slot, target) {
  const there = draft.tiles[target];
  if (!there.at) return trade(draft, slot, target);
  const tiles = draft.tiles.with(slot, there).with(target, movedTo(draft.tiles[slot], null));
  return arranged(draft, tiles);
}

/** Slides a tile in before a slot of the rack. @param {Draft} draft @param {number} slot
 * @param {number} before */
export function slideIn(draft, slot, before) {
  const tile = movedTo(draft.tiles[slot], null);
  const others = draft.tiles.toSpliced(slot, 1);
  return arranged(draft, others.toSpliced(before > slot ? before - 1 : before, 0, tile));
}

/** @param {Draft} draft @param {number} slot @param {string} as */
export const nameBlank = (draft, slot, as) =>
  arranged(draft, draft.tiles.with(slot, { ...draft.tiles[slot], as }));

/** @param {Draft} draft @returns {Draft} */
export const recall = (draft) => ({
  ...NO_DRAFT,
  tiles: draft.tiles.map((tile) => movedTo(tile, null)),
});

/** @param {Draft} draft @param {number[]} slots @returns {Draft} */
export const markLeaving = (draft, slots) =>
  arranged(
    draft,
    draft.tiles.map((tile, slot) => ({ ...tile, leaving: slots.includes(slot) })),
  );

/** Mixes the tiles on the rack into an order that looks different, if there is one.
 * @param {Draft} draft @returns {Draft} */
export function shuffle(draft) {
  const racked = draft.tiles.filter((tile) => !tile.at);
  const alike = (/** @type {DraftTile[]} */ tiles) =>
    tiles.every((tile, index) => tile.letter === racked[index].letter);
  const varied = racked.some((tile) => tile.letter !== racked[0].letter);
  let mixed = racked;
  while (varied && alike(mixed)) {
    const pile = [...racked];
    mixed = racked.flatMap(() => pile.splice(Math.floor(Math.random() * pile.length), 1));
  }
  return arranged(
    draft,
    draft.tiles.map((tile) => (tile.at ? tile : mixed[racked.indexOf(tile)])),
  );
}

/** Slots that hold these letters, each slot once. @param {Draft} draft @param {string[]} letters */
export function slotsOf(draft, letters) {
  const free = draft.tiles.map((tile) => tile.letter);
  return letters
    .map((letter) => {
      const slot = free.indexOf(letter);
      if (slot >= 0) free[slot] = "";
      return slot;
    })
    .filter((slot) => slot >= 0);
}

/** Lays out a whole play instead of the present one. @param {Draft} draft @param {Placed[]} play */
export function layOut(draft, play) {
  const slots = slotsOf(
    draft,
    play.map(({ letter, blank }) => (blank ? BLANK : letter)),
  );
  if (slots.length < play.length) return draft;
  return play.reduce((laid, tile, index) => {
    const next = place(laid, slots[index], tile);
    return tile.blank ? nameBlank(next, slots[index], tile.letter) : next;
  }, recall(draft));
}
