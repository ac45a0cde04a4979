import { useLayoutEffect } from "./html.js";

/** Names the tab while this component is drawn. @param {(string | false | null | undefined)[]} parts */
export function useTitle(...parts) {
  const title = [...parts, "Tertulia"].filter(Boolean).join(" · ");
  useLayoutEffect(() => {
    document.title = title;
    return () => {
      document.title = "Tertulia";
    };
  }, [title]);
}
