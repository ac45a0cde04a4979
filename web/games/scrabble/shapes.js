// The shapes of docs/scrabble.md.

/** @typedef {{row: number, col: number}} Square */
/** @typedef {{letter: string, blank: boolean}} Face */
/** @typedef {Square & Face} Placed */
/** @typedef {(Face | null)[][]} Squares */
/** @typedef {{letter: string, value: number, count: number}[]} TileSet */

/**
 * @typedef {object} About
 * @property {(string | null)[][]} premiums
 * @property {Square} centre
 * @property {number} rackSize
 * @property {Record<string, {tiles: TileSet, wordLists: string[]}>} languages
 */

/**
 * @typedef {{language: string, challenge: string, ending: string, wordList: string,
 *   clockSeconds: number | null}} Options
 */

/**
 * An entry of a move list, whose other fields depend on its type.
 * @typedef {{seat: number, type: string, score: number, total: number, [field: string]: any}} Entry
 */

/**
 * @typedef {object} State
 * @property {Squares} board
 * @property {string[] | null} rack
 * @property {number[]} rackSizes
 * @property {number[]} scores
 * @property {boolean[]} left
 * @property {number} bag
 * @property {Record<string, number>} unseen
 * @property {Entry[]} moves
 * @property {number | null} lastPlay
 * @property {boolean} canChallenge
 * @property {boolean} goingOut
 * @property {number} maxExchange
 * @property {string[]} stallingMoves
 * @property {boolean} canCheckWords
 * @property {number[] | null} clocks
 * @property {number | null} clockRunning
 * @property {string[][]} [racks]
 */

/**
 * @typedef {{score: number, words: string[], wordScores: number[], bingo: boolean,
 *   invalid: string[] | null}} Preview
 */

/** @typedef {{language: string, title: string, players: string[], moves: Entry[]}} GameRecord */
/** @typedef {import("../interface.js").Room<State, Options>} Room */
/**
 * @typedef {Omit<import("../interface.js").BoardProps<State, Options>, "about"> & {about: About}}
 *   BoardProps
 */

export const BLANK = "?";

/** @param {Square | null | undefined} one @param {Square | null | undefined} other */
export const sameSquare = (one, other) =>
  Boolean(one && other && one.row === other.row && one.col === other.col);

/** @param {number} col */
export const columnName = (col) => String.fromCharCode("A".charCodeAt(0) + col);

/** "H8". @param {Square} square */
export const squareName = ({ row, col }) => `${columnName(col)}${row + 1}`;

/** The letters that a blank can stand for. @param {TileSet} tileSet */
export const lettersOf = (tileSet) =>
  tileSet.map(({ letter }) => letter).filter((letter) => letter !== BLANK);
