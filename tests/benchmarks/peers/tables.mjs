// Two players at one table, for each server. `open` seats them in a new match, `move` resolves
// when the opponent has been told, and `drop` cuts both connections.

import { Client } from "@colyseus/sdk";
import { LightClient } from "./light-client.mjs";

const once = (socket, event) => new Promise((resolve) => socket.once(event, resolve));
const both = (make) => Promise.all([0, 1].map(make));

async function post(url, body) {
  const headers = { "Content-Type": "application/json" };
  const response = await fetch(url, { method: "POST", headers, body: JSON.stringify(body) });
  if (!response.ok) throw new Error(`${url}: ${response.status}`);
  return response.json();
}

/** Holds the one move that is in flight. */
function arrivals() {
  let awaited = null;
  return {
    expect: (seat, number) =>
      new Promise((resolve) => {
        awaited = { seat, number, resolve };
      }),
    notice(seat, number) {
      if (awaited?.seat === seat && awaited.number === number) awaited.resolve();
    },
  };
}

async function tertulia(urls) {
  const told = arrivals();
  let sala;
  const sockets = await both(async (seat) => {
    const url = urls[seat % urls.length];
    const { token } = await post(`${url}/api/guests`, { name: `Player ${seat}` });
    const socket = await LightClient.connect(url, { token });
    // The room's first two entries are its creation and the second player's seat.
    const notice = (event) => event.sala === sala && told.notice(seat, event.seq - 2);
    return socket.on("state", notice).on("result", notice);
  });
  const call = async (seat, command, body) => {
    const answer = await sockets[seat].call(command, body);
    if (!answer.ok) throw new Error(`${command}: ${answer.message}`);
    return answer;
  };
  return {
    async open() {
      ({ sala } = await call(0, "create", { game: "pica-y-fija", first: 0, tiempoTurno: 600 }));
      await call(1, "join", { sala });
    },
    move(seat, number, type, digits) {
      call(seat, "move", { sala, id: `m${number}`, seen: number + 1, move: { type, digits } });
      return told.expect(1 - seat, number);
    },
    drop: () => sockets.map((socket) => socket.cut()),
  };
}

async function boardgame([url]) {
  const told = arrivals();
  let matchID;
  let credentials;
  // Its own client connects anew for each match. Keeping the sockets only helps it.
  const sockets = await both(async (seat) => {
    const socket = await LightClient.connect(`${url}/pica`);
    return socket.on("update", (id, state) => id === matchID && told.notice(seat, state._stateID));
  });
  return {
    async open() {
      ({ matchID } = await post(`${url}/games/pica/create`, { numPlayers: 2 }));
      credentials = [];
      for (const [seat, socket] of sockets.entries()) {
        const player = { playerID: `${seat}`, playerName: `Player ${seat}` };
        const joined = await post(`${url}/games/pica/${matchID}/join`, player);
        credentials.push(joined.playerCredentials);
        socket.send("sync", matchID, player.playerID, credentials[seat], 2);
        await once(socket, "sync");
      }
    },
    move(seat, number, type, digits) {
      const payload = { type, args: [digits], playerID: `${seat}`, credentials: credentials[seat] };
      sockets[seat].send("update", { type: "MAKE_MOVE", payload }, number - 1, matchID, `${seat}`);
      return told.expect(1 - seat, number);
    },
    drop: () => sockets.map((socket) => socket.cut()),
  };
}

async function colyseus([url]) {
  const told = arrivals();
  const client = new Client(url);
  let rooms = [];
  const synced = (room) => new Promise((resolve) => room.onStateChange.once(() => resolve(room)));
  return {
    async open() {
      await Promise.all(rooms.map((room) => room.leave()));
      const first = await synced(await client.create("pica"));
      rooms = [first, await synced(await client.joinById(first.roomId))];
      for (const [seat, room] of rooms.entries()) {
        room.reconnection.enabled = false;
        room.onStateChange((state) => told.notice(seat, state.moves));
      }
    },
    move(seat, number, type, digits) {
      rooms[seat].send(type, digits);
      return told.expect(1 - seat, number);
    },
    drop: () => rooms.map((room) => room.connection.transport.ws.close()),
  };
}

export const TABLES = { tertulia, boardgame, colyseus };
