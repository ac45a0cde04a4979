import { useLayoutEffect, useMemo, useState } from "./html.js";

/** Whether a media query holds, drawing again when that changes. @param {string} text */
export function useMedia(text) {
  const query = useMemo(() => matchMedia(text), [text]);
  const [, redraw] = useState({});
  useLayoutEffect(() => {
    query.addEventListener("change", redraw);
    return () => query.removeEventListener("change", redraw);
  }, [query]);
  return query.matches;
}
