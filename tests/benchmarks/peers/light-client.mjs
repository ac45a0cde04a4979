// Just enough of a Socket.IO client for the load. The official one spends nearly as long on a move
// as the servers do, which would leave them short of work and so not flat out.

import { EventEmitter, once } from "node:events";
import WebSocket from "ws";

export class LightClient extends EventEmitter {
  #wire;
  #namespace;
  #answers = new Map();
  #sent = 0;

  /** The address's path is the namespace. */
  static async connect(address, auth = {}) {
    const client = new LightClient(new URL(address), auth);
    await once(client, "connect");
    return client;
  }

  constructor({ host, pathname }, auth) {
    super();
    this.#namespace = pathname === "/" ? "" : `${pathname},`;
    this.#wire = new WebSocket(`ws://${host}/socket.io/?EIO=4&transport=websocket`);
    this.#wire.on("error", (error) => this.emit("error", error));
    this.#wire.on("message", (data) => this.#hear(data.toString(), auth));
  }

  #hear(text, auth) {
    const bracket = text.indexOf("[");
    if (text.startsWith("42")) {
      this.emit(...JSON.parse(text.slice(bracket)));
    } else if (text.startsWith("43")) {
      const number = Number(text.slice(2 + this.#namespace.length, bracket));
      this.#answers.get(number)(...JSON.parse(text.slice(bracket)));
      this.#answers.delete(number);
    } else if (text.startsWith("40")) this.emit("connect");
    else if (text.startsWith("0")) this.#wire.send(`40${this.#namespace}${JSON.stringify(auth)}`);
    else if (text === "2") this.#wire.send("3");
    else throw new Error(`The server said ${text}`);
  }

  send(...event) {
    this.#wire.send(`42${this.#namespace}${JSON.stringify(event)}`);
  }

  /** Resolves to the acknowledgement. */
  call(...event) {
    const number = this.#sent++;
    this.#wire.send(`42${this.#namespace}${number}${JSON.stringify(event)}`);
    return new Promise((resolve) => this.#answers.set(number, resolve));
  }

  cut() {
    this.#wire.terminate();
  }
}
