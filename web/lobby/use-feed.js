import { useEffect } from "../shell/html.js";
import { on, send, whenConnected } from "../shell/socket.js";
import { useKept } from "../shell/use-kept.js";

const RETRY_MS = 1500;

/**
 * The latest event of one of the lobby's live lists. The old page stays up until the new one comes.
 * @param {string} name @param {object} fields @returns {any}
 */
export function useFeed(name, fields = {}) {
  const [latest, setLatest] = useKept(`feed ${name}`, null);
  useEffect(() => {
    let timer = 0;
    let wanted = true;
    async function subscribe() {
      clearTimeout(timer);
      const answer = await send(name, fields);
      if (wanted && !answer.ok) timer = setTimeout(subscribe, RETRY_MS);
    }
    const stops = [on(name, setLatest), whenConnected(subscribe)];
    return () => {
      wanted = false;
      clearTimeout(timer);
      for (const stop of stops) stop();
      send(name, { on: false });
    };
  }, [name, JSON.stringify(fields)]);
  return latest;
}
