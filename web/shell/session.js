import { api } from "./api.js";
import { Store } from "./store.js";

/** @typedef {import("./protocol.js").Player} Player */

/** Who is using this browser, or null before they give a name. */
export const me = new Store(/** @type {Player | null} */ (null));

/** Whether a newcomer must give the host's invitation code. */
export const invitationRequired = new Store(false);

/** What each game of this server offers, by name. */
export const catalogue = new Store(
  /** @type {Record<string, import("./protocol.js").GameInfo>} */ ({}),
);

/** Asks the server who we are, as after logging in or out. */
export async function refreshMe() {
  const answer = await api("api/me");
  if (!answer.ok) return false;
  invitationRequired.set(Boolean(answer.data.invitationRequired));
  me.set(answer.data.player);
  return true;
}

export async function refreshCatalogue() {
  const answer = await api("api/games");
  if (answer.ok) catalogue.set(answer.data);
  return answer.ok;
}

/**
 * Becomes a guest with this name, or renames the present one.
 * @param {string} name @param {string} invitation
 */
export async function takeName(name, invitation = "") {
  // Another tab may have given a name meanwhile, and a second guest would take its cookie.
  if (!me.value) await refreshMe();
  const body = { name };
  const headers = { "Tertulia-Invitation": encodeURIComponent(invitation) };
  const answer = await (me.value
    ? api("api/me", { method: "PATCH", body })
    : api("api/guests", { body, headers }));
  if (!answer.ok) return answer;
  me.set(answer.data.player);
  return null;
}
