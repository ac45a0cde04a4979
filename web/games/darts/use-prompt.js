import { toast } from "../../components/toast.js";
import { useEffect, useRef, useState } from "../../shell/html.js";
import { t } from "./match.js";

/** @typedef {{kind: "darts" | "final" | "consent" | "reassign" | "dropped", text: string,
 *   answer: (choice?: number) => void}} Prompt */

/**
 * One question at a time. It lapses when a timeout or another device moves the match on.
 * @param {import("./match.js").State} state
 */
export function usePrompt({ entries }) {
  const [prompt, setPrompt] = useState(/** @type {Prompt | null} */ (null));
  const live = useRef({ entries, askedAt: entries, drawn: true }).current;
  live.entries = entries;
  useEffect(() => {
    if (prompt && prompt.kind !== "dropped" && entries !== live.askedAt) prompt.answer();
  }, [entries, prompt]);
  useEffect(
    () => () => {
      live.drawn = false;
    },
    [],
  );

  /** @param {Prompt["kind"]} kind @returns {Promise<number | undefined>} nothing, if dismissed */
  async function ask(kind, text = "") {
    if (!live.drawn) return void toast(kind === "dropped" ? text : t("movedOn"), "bad");
    live.askedAt = live.entries;
    const choice = await new Promise((answer) => setPrompt({ kind, text, answer }));
    setPrompt(null);
    if (kind === "dropped" || live.askedAt === live.entries) return choice;
    return void toast(t("movedOn"), "bad");
  }

  return { prompt, ask, isDrawn: () => live.drawn };
}
