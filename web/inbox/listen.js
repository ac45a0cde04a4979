// Hears what the server says to the player rather than to a room. Drawing it loads on demand.
import { api } from "../shell/api.js";
import { loadBundle } from "../shell/i18n.js";
import { recovered } from "../shell/reload.js";
import { navigate, path } from "../shell/router.js";
import { me, refreshMe } from "../shell/session.js";
import { connection, on, send } from "../shell/socket.js";
import {
  calls,
  challenges,
  forgetCall,
  forgetChallenge,
  notificationsOn,
  seeking,
} from "./state.js";

const HIDDEN_MS = 30_000;
const IDLE_MS = 300_000;

const withTray = (/** @type {(tray: typeof import("./tray.js")) => void} */ use) =>
  Promise.all([recovered(import("./tray.js")), loadBundle("inbox")]).then(
    ([tray]) => use(tray),
    () => {},
  );

const isSent = (/** @type {{from: string}} */ { from }) => from === me.value?.id;

for (const store of [challenges, calls]) {
  store.listen((list) => list.length && withTray((tray) => tray.show()));
}
seeking.listen((seek) => seek && withTray((tray) => tray.show()));

for (const event of ["challenged", "challenging"]) {
  on(event, (challenge) => {
    // Nobody at an onlooking screen can answer.
    if (!me.value) return;
    forgetChallenge(challenge.challenge);
    challenges.set([...challenges.value, challenge]);
    if (event === "challenged") withTray((tray) => tray.announceChallenge(challenge));
  });
}

on("challengeEnded", ({ challenge, reason }) => {
  const ended = challenges.value.find((each) => each.challenge === challenge);
  forgetChallenge(challenge);
  if (ended && isSent(ended)) withTray((tray) => tray.announceEnd(ended, reason));
});

/** @param {string} sala @param {string} reason */
function alert(sala, reason) {
  if (notificationsOn.value) withTray((tray) => tray.announceRoom(sala, reason));
}

/** @param {string} sala @param {string} reason */
function call(sala, reason) {
  forgetCall(sala);
  if (!path.value.startsWith(`/r/${sala}`)) calls.set([...calls.value, { sala, reason }]);
}

on("paired", ({ sala }) => {
  // A game in progress, a half-filled form and a room's other pages, such as a TV, stay put.
  const busy = document.querySelector("[data-busy]") || /^\/r\/\w+\/./.test(path.value);
  if (!busy) navigate(`/r/${sala}`);
  else if (!path.value.startsWith(`/r/${sala}`)) {
    send("unwatch", { sala });
    call(sala, "started");
  }
  alert(sala, "started");
});

on("yourTurn", ({ sala }) => {
  call(sala, "turn");
  alert(sala, "turn");
});

let lastTurn = "";
on("turn", ({ sala, seq, yourTurn }) => {
  if (yourTurn && lastTurn !== `${sala} ${seq}`) alert(sala, "turn");
  lastTurn = `${sala} ${seq}`;
});

on("seekEnded", () => seeking.set(null));
on("loggedOut", refreshMe);
path.listen((now) => now.startsWith("/r/") && forgetCall(now.slice(3, 9).toUpperCase()));

let away = false;
let awayTimer = 0;

/** @param {boolean} on */
function setAway(on) {
  if (away !== on && me.value && connection.value === "open") send("away", { on });
  away = on;
}

function watchAttention() {
  if (!document.hidden) setAway(false);
  clearTimeout(awayTimer);
  awayTimer = setTimeout(() => setAway(true), document.hidden ? HIDDEN_MS : IDLE_MS);
}

for (const sign of ["pointerdown", "keydown"]) addEventListener(sign, watchAttention);
document.addEventListener("visibilitychange", () => {
  watchAttention();
  // Another tab may have logged in.
  if (!document.hidden && connection.value === "open") refreshMe();
});
watchAttention();

/** A game may have begun while the connection was down. */
async function catchUp() {
  const answer = await api("api/me/games");
  /** @type {{sala: string, yourTurn: boolean}[]} */
  const rooms = answer.ok ? answer.data.rooms : [];
  for (const room of rooms) if (room.yourTurn) call(room.sala, "turn");
  const seek = seeking.value;
  if (seek && !(await send("seek", seek)).ok) seeking.set(null);
}

let expecting = false;

// A new connection is told of open challenges afresh, and has forgotten the rest.
connection.listen((state) => {
  expecting ||= Boolean(seeking.value) || challenges.value.some(isSent);
  challenges.set([]);
  if (state === "idle") {
    seeking.set(null);
    calls.set([]);
  }
  if (state !== "open") return;
  if (away) send("away");
  if (expecting) catchUp();
  expecting = false;
});
