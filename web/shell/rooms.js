// The two ways into a room. Each asks for a name if there is none, and resolves to any refusal.
import { ensureName } from "./name.js";
import { navigate } from "./router.js";
import { preload } from "./routes.js";
import { send } from "./socket.js";

/** @param {object} fields those of the `create` command @param {{replace?: boolean}} [how] */
export async function createRoom(fields, how) {
  preload("/r/any");
  if (!(await ensureName())) return null;
  const answer = await send("create", fields);
  if (!answer.ok) return answer;
  navigate(`/r/${answer.sala}`, how);
  return null;
}

/** Takes a seat, or watches if there is none. @param {string} typed a code, or a room's link */
export async function joinRoom(typed) {
  preload("/r/any");
  if (!(await ensureName())) return null;
  const sala = (typed.match(/\/r\/(\w+)/)?.[1] ?? typed).replace(/\s/g, "").toUpperCase();
  const answer = await send("join", { sala });
  if (!answer.ok && !["room_full", "already_started", "game_over"].includes(answer.code)) {
    return answer;
  }
  navigate(`/r/${sala}`);
  return null;
}
