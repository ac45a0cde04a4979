import { useLayoutEffect, useState } from "../../shell/html.js";
import { BLANK } from "./shapes.js";
import { useSlow } from "./use-slow.js";

/** @typedef {{ok: true, answer: import("./shapes.js").Preview} | import("../../shell/protocol.js").Refusal} Verdict */

/**
 * What the server makes of the tiles laid out. The last answer stays for a moment, so that the line
 * does not flicker. If the next one is late, there is no verdict, and `checking` is true.
 * @param {import("./shapes.js").BoardProps} props @param {import("./shapes.js").Placed[]} tiles
 */
export function usePreview({ room, ask }, tiles) {
  const [last, setLast] = useState(/** @type {{play: string, verdict: Verdict} | null} */ (null));
  const complete = tiles.length > 0 && tiles.every((tile) => tile.letter !== BLANK);
  const play = JSON.stringify([tiles, room.state.lastPlay]);
  useLayoutEffect(() => {
    if (!complete) return setLast(null);
    let wanted = true;
    ask({ type: "preview", tiles }).then((verdict) => wanted && setLast({ play, verdict }));
    return () => {
      wanted = false;
    };
  }, [play, room.state]);
  const checking = useSlow(complete && last?.play !== play);
  return { verdict: complete && !checking ? (last?.verdict ?? null) : null, checking };
}
