import { api } from "../shell/api.js";
import { useEffect, useState } from "../shell/html.js";
import { me } from "../shell/session.js";

const RETRY_MS = 2000;
const PASSING = ["offline", "unavailable", "rate_limited"];

/**
 * What the API answers, asked again until it can. The last answer stays up meanwhile.
 * @param {string | null} path @param {unknown} version asks again when it changes
 * @returns {{data?: any, refusal?: import("../shell/protocol.js").Refusal}}
 */
export function useFetched(path, version = 0) {
  const [state, setState] = useState({});
  useEffect(() => {
    if (!path) return setState({});
    let timer = 0;
    let wanted = true;
    const fetchIt = async () => {
      const answer = await api(path);
      if (!wanted) return;
      if (answer.ok) setState({ data: answer.data });
      else if (PASSING.includes(answer.code)) timer = setTimeout(fetchIt, RETRY_MS);
      else setState({ refusal: answer });
    };
    fetchIt();
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [path, version, me.value?.id]);
  return state;
}
