import darts from "./darts/card.js";
import picaYFija from "./pica-y-fija/card.js";
import scrabble from "./scrabble/card.js";

/** Each game's card, by the name that the server and the game's folder share. */
export const cards = /** @type {Record<string, import("./interface.js").Card>} */ ({
  "pica-y-fija": picaYFija,
  scrabble,
  darts,
});
