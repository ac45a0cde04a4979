// What waits for this player, on whichever page they are. It loads with the connection.
import { remembered } from "../shell/preferences.js";
import { Store } from "../shell/store.js";

/** @typedef {import("../lobby/shapes.js").Challenge} Challenge */

/** Open challenges, sent and received. */
export const challenges = new Store(/** @type {Challenge[]} */ ([]));

/** The challenges that were put aside, and now show in the lobby alone. */
export const postponed = remembered("postponed", /** @type {string[]} */ ([]), "sessionStorage");

/** The fields of the quick match that this page is waiting for. */
export const seeking = new Store(/** @type {{game: string, rated: boolean} | null} */ (null));

/** Rooms that want the player, who is elsewhere. */
export const calls = new Store(/** @type {{sala: string, reason: string}[]} */ ([]));

export const notificationsOn = remembered("notifications", /** @type {boolean} */ (false));

/** @param {string} id */
export const forgetChallenge = (id) =>
  challenges.set(challenges.value.filter((each) => each.challenge !== id));

/** @param {string} sala */
export const forgetCall = (sala) => calls.set(calls.value.filter((each) => each.sala !== sala));
