import { api } from "./api.js";
import { useEffect } from "./html.js";
import { me } from "./session.js";
import { useKept } from "./use-kept.js";

/** @typedef {{data?: any, refusal?: import("./protocol.js").Refusal}} Fetched */

const RETRY_MS = 2000;
const PASSING = ["offline", "unavailable"];

/**
 * Asks the API again until it can answer.
 * @param {string} path @param {(fetched: Fetched) => void} take @returns {() => void} gives up
 */
export function keepAsking(path, take) {
  let timer = 0;
  let wanted = true;
  async function ask() {
    const answer = await api(path);
    if (!wanted) return;
    if (answer.ok) take({ data: answer.data });
    else if (PASSING.includes(answer.code) || answer.seconds) {
      timer = setTimeout(ask, Math.max(RETRY_MS, 1000 * (answer.seconds ?? 0)));
    } else take({ refusal: answer });
  }
  ask();
  return () => {
    wanted = false;
    clearTimeout(timer);
  };
}

/**
 * What the API answers. The last answer stays up until the next one comes.
 * @param {string | null} path @param {unknown} version asks again when it changes
 */
export function useFetched(path, version = 0) {
  const [state, setState] = useKept(String(path), /** @type {Fetched} */ ({}));
  useEffect(
    () => (path ? keepAsking(path, setState) : setState({})),
    [path, version, me.value?.id],
  );
  return state;
}
