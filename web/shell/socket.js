// The page's one connection. It opens once there is a player, and comes back by itself.
import { address, OFFLINE } from "./api.js";
import { recovered } from "./reload.js";
import { me, refreshMe } from "./session.js";
import { Store } from "./store.js";

/** @typedef {import("./protocol.js").Acknowledgement} Acknowledgement */

const ANSWER_MS = 30_000;
const CONNECT_MS = 8000;
const RETRY_MS = 1000;

export const connection = new Store(/** @type {"idle" | "open" | "lost"} */ ("idle"));

/** The token to connect with while nobody has a name here, for a screen that only watches. */
export const onlooker = new Store(/** @type {string | undefined} */ (undefined));
export const identity = () => me.value?.id ?? onlooker.value;

/** @type {import("../vendor/socket.io.js").Socket | null} */
let socket = null;
/** @type {string | undefined} */
let playerId;
/** @type {EventTarget} */
const events = new EventTarget();

/** @param {string} name @param {(payload: any) => void} handle @returns {() => void} stops it */
export function on(name, handle) {
  const listener = (/** @type {Event} */ event) =>
    handle(/** @type {CustomEvent} */ (event).detail);
  events.addEventListener(name, listener);
  return () => events.removeEventListener(name, listener);
}

/** Runs now if connected, and after each reconnection. @param {() => void} action */
export function whenConnected(action) {
  if (connection.value === "open") action();
  return connection.listen((state) => state === "open" && action());
}

/** @returns {Promise<boolean>} whether the connection opened in time */
function opened() {
  return new Promise((resolve) => {
    const finish = (/** @type {boolean} */ open) => {
      stop();
      clearTimeout(timer);
      resolve(open);
    };
    const timer = setTimeout(() => finish(false), CONNECT_MS);
    const stop = connection.listen((state) => state === "open" && finish(true));
  });
}

/**
 * Sends a command, and never rejects: with no answer, it resolves to the refusal `offline`.
 * @param {string} command @param {object} fields @returns {Promise<Acknowledgement>}
 */
export async function send(command, fields = {}) {
  if (connection.value !== "open" && !(await opened())) return OFFLINE;
  try {
    return (await socket?.timeout(ANSWER_MS).emitWithAck(command, fields)) ?? OFFLINE;
  } catch {
    return OFFLINE;
  }
}

function reopen() {
  if (socket && !socket.connected) socket.disconnect().connect();
}

/** Socket.IO does not retry once the server has closed or refused the connection. */
function lost() {
  connection.set("lost");
  if (socket?.active) return;
  setTimeout(() => refreshMe().then(reopen), RETRY_MS * (1 + Math.random()));
}

/** The connection's code, which can come while a visitor is still typing a name. */
export const loadConnection = () =>
  Promise.all([import("../vendor/socket.io.js"), import("../inbox/listen.js")]);

async function followPlayer() {
  const id = identity();
  if (id === playerId) return;
  playerId = id;
  socket?.off().disconnect();
  socket = null;
  connection.set("idle");
  if (!id) return;
  const loaded = await recovered(loadConnection(), { vital: true }).catch(lost);
  if (!loaded || id !== playerId || socket) return;
  socket = loaded[0].io(location.origin, {
    path: address("socket.io/").pathname,
    transports: ["websocket", "polling"],
    tryAllTransports: true,
    reconnectionDelay: 300,
    reconnectionDelayMax: 2500,
    timeout: CONNECT_MS,
    forceNew: true,
    auth: me.value ? {} : { token: id, listed: false },
  });
  socket.onAny((name, detail) => events.dispatchEvent(new CustomEvent(name, { detail })));
  socket.on("connect", () => connection.set("open"));
  socket.on("connect_error", lost);
  socket.on("disconnect", (reason) => reason !== "io client disconnect" && lost());
}

me.listen(followPlayer);
onlooker.listen(followPlayer);
addEventListener("online", reopen);
document.addEventListener("visibilitychange", () => document.hidden || reopen());
