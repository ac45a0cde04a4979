import { api } from "../shell/api.js";
import { useLayoutEffect } from "../shell/html.js";
import { remembered } from "../shell/preferences.js";
import { me } from "../shell/session.js";
import { onlooker } from "../shell/socket.js";
import { useStore } from "../shell/store.js";

const RETRY_MS = 2000;
const token = remembered("onlooker", /** @type {string} */ (""));

/** Whether `token` is now good. Without credentials the browser takes no cookie, and stays a stranger. */
async function renewToken() {
  const credentials = "omit";
  if (token.value) {
    const headers = { authorization: `Bearer ${token.value}` };
    const known = await api("api/me", { headers, credentials });
    if (!known.ok || known.data.player) return known.ok;
  }
  const guest = await api("api/guests", { body: { name: "TV" }, credentials });
  if (guest.ok) token.set(guest.data.token);
  return guest.ok;
}

/** Gives a page that only watches a live connection, without asking a stranger for a name. */
export function useOnlooker() {
  const named = Boolean(useStore(me));
  useLayoutEffect(() => {
    if (named) return;
    let watching = true;
    async function connect() {
      const good = watching && (await renewToken());
      if (!watching) return;
      if (good) onlooker.set(token.value);
      else setTimeout(connect, RETRY_MS);
    }
    connect();
    return () => {
      watching = false;
      onlooker.set(undefined);
    };
  }, [named]);
}
