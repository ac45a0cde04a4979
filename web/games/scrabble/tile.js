import { classes, html } from "../../shell/html.js";
import { BLANK } from "./shapes.js";
import { pointsOf, t, tileName } from "./wording.js";

/** @typedef {import("./shapes.js").TileSet} TileSet */

/**
 * A tile, as large as its font size. It is a picture: whatever holds it gives it a name.
 * @param {{tileSet: TileSet, letter: string, blank?: boolean, look?: string}} props
 */
export function Tile({ tileSet, letter, blank, look }) {
  const bare = letter === BLANK;
  const points = bare || blank ? null : pointsOf(tileSet, letter);
  return html`<span aria-hidden="true" data-points=${points}
    class=${classes("scr-tile", blank && "blank", letter.length > 1 && "digraph", points === 10 && "ten", look)}>
    <b>${!bare && letter}</b>
  </span>`;
}

/** Tiles to look at. @param {{tileSet: TileSet, letters: string[]}} props */
export const Tiles = ({ tileSet, letters }) =>
  html`<span class="scr-tiles">
    ${letters.map(
      (letter) => html`<span role="img" aria-label=${tileName(tileSet, { letter })}>
        <${Tile} tileSet=${tileSet} letter=${letter} />
      </span>`,
    )}
  </span>`;

/** A word whose blanks are in lower case, with those marked as on the board. @param {{word: string}} props */
export const Spelled = ({ word }) =>
  html`<b class="scr-spelled">${[...word].map((letter) =>
    letter === letter.toUpperCase()
      ? letter
      : html`<u title=${t("blank")}>${letter.toUpperCase()}</u>`,
  )}</b>`;
