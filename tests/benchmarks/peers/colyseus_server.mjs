// Colyseus with synchronised state, the secrets kept on the server, and each patch sent at once.

import { Room, Server } from "@colyseus/core";
import { schema, t } from "@colyseus/schema";
import { WebSocketTransport } from "@colyseus/ws-transport";
import { clue, isDigits } from "./rules.mjs";

const Guess = schema({ seat: t.uint8(), digits: t.string(), picas: t.uint8(), fijas: t.uint8() });
const State = schema({ moves: t.uint16(), winner: t.int8(), history: t.array(Guess) });

class PicaRoom extends Room {
  maxClients = 2;
  patchRate = null;
  state = new State({ moves: 0, winner: -1 });
  secrets = [null, null];

  onCreate() {
    this.onMessage("secret", (client, digits) => {
      if (!isDigits(digits) || this.secrets[client.userData]) return;
      this.secrets[client.userData] = digits;
      this.advance();
    });
    this.onMessage("guess", (client, digits) => {
      const seat = client.userData;
      const inTurn = this.state.moves >= 2 && this.state.moves % 2 === seat;
      if (!isDigits(digits) || !inTurn || this.state.winner >= 0) return;
      const result = clue(this.secrets[1 - seat], digits);
      this.state.history.push(new Guess({ seat, digits, ...result }));
      if (result.fijas === 4) this.state.winner = seat;
      this.advance();
    });
  }

  onJoin(client) {
    client.userData = this.clients.length - 1;
  }

  advance() {
    this.state.moves++;
    this.broadcastPatch();
  }
}

const server = new Server({ transport: new WebSocketTransport(), greet: false });
server.define("pica", PicaRoom);
await server.listen(Number(process.argv[2]), "127.0.0.1");
