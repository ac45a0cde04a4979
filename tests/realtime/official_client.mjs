// Plays Pica y Fija with the official client's default settings, as docs/protocol.md describes.
// Usage: node official_client.mjs URL. Prints what the second player was told.

import { createRequire } from "node:module";

const { io } = createRequire(new URL("../../tools/", import.meta.url))("socket.io-client");
const url = process.argv[2];

async function enter(name, secret, guesses) {
  const response = await fetch(`${url}/api/guests`, {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify({ name }),
  });
  const socket = io(url, { auth: { token: (await response.json()).token } });
  const told = [];
  const play = async ({ sala, seq }, move) => {
    const answer = await socket.emitWithAck("move", { sala, id: `at-${seq}`, seen: seq, move });
    if (!answer.ok) throw new Error(answer.message);
  };
  socket.onAny((event, body) => told.push([event, body]));
  socket.on("salaLista", (room) => play(room, { type: "secret", digits: secret }));
  socket.on("turn", (turn) => {
    if (turn.yourTurn) play(turn, { type: "guess", digits: guesses.shift() });
  });
  const finished = new Promise((resolve) => socket.on("finished", resolve));
  const upgraded = new Promise((resolve) => socket.io.engine.on("upgrade", resolve));
  return { socket, told, finished, upgraded };
}

const ana = await enter("Ana", "1234", ["5687", "5678"]);
const beto = await enter("Beto", "5678", ["4321"]);
// More than a poll's usual 16 packets, sent before the upgrade to WebSocket is done.
const burst = Array.from({ length: 40 }, () => beto.socket.emitWithAck("pasarTurnoPorTiempo"));
const { sala } = await ana.socket.emitWithAck("create", { game: "pica-y-fija", first: 0 });
await beto.socket.emitWithAck("join", { sala });
await Promise.all([ana.finished, beto.finished, ana.upgraded, beto.upgraded]);
const binary = await beto.socket.emitWithAck("join", { sala: new Uint8Array(3) });
console.log(JSON.stringify({ told: beto.told, burst: await Promise.all(burst), binary }));
ana.socket.close();
beto.socket.close();
