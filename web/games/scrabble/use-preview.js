import { useLayoutEffect, useState } from "../../shell/html.js";
import { BLANK } from "./shapes.js";

/** @typedef {{ok: true, answer: import("./shapes.js").Preview} | import("../../shell/protocol.js").Refusal} Verdict */

/**
 * What the server makes of the tiles laid out. The last answer stays until the next one comes, so
 * that the line does not flicker.
 * @param {import("./shapes.js").BoardProps} props @param {import("./shapes.js").Placed[]} tiles
 */
export function usePreview({ room, ask }, tiles) {
  const [verdict, setVerdict] = useState(/** @type {Verdict | null} */ (null));
  const complete = tiles.length > 0 && tiles.every((tile) => tile.letter !== BLANK);
  useLayoutEffect(() => {
    if (!complete) return setVerdict(null);
    let wanted = true;
    ask({ type: "preview", tiles }).then((answer) => wanted && setVerdict(answer));
    return () => {
      wanted = false;
    };
  }, [JSON.stringify(tiles), room.state]);
  return complete ? verdict : null;
}
