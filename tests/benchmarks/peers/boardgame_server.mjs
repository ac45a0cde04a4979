// boardgame.io with its in-memory store, playerView for the secrets, and undo off.

import { createRequire } from "node:module";
import { clue, isDigits } from "./rules.mjs";

const require = createRequire(import.meta.url);
const { INVALID_MOVE } = require("boardgame.io/core");
const { Origins, Server } = require("boardgame.io/server");

const game = {
  name: "pica",
  disableUndo: true,
  setup: () => ({ secrets: [null, null], history: [] }),
  turn: { minMoves: 1, maxMoves: 1 },
  playerView: ({ G, playerID }) => ({ secret: G.secrets[playerID] ?? null, history: G.history }),
  endIf: ({ G }) => (G.history.at(-1)?.fijas === 4 ? { winner: G.history.at(-1).seat } : undefined),
  moves: {
    secret: {
      redact: true,
      client: false,
      move: ({ G, playerID }, digits) => {
        if (!isDigits(digits) || G.secrets[playerID]) return INVALID_MOVE;
        G.secrets[playerID] = digits;
      },
    },
    guess: {
      client: false,
      move: ({ G, playerID }, digits) => {
        const secret = G.secrets[1 - playerID];
        if (!isDigits(digits) || !secret) return INVALID_MOVE;
        G.history.push({ seat: playerID, digits, ...clue(secret, digits) });
      },
    },
  },
};

const server = Server({ games: [game], origins: [Origins.LOCALHOST] });
await server.run({ port: Number(process.argv[2]) });
