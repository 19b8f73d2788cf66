// What a page of the application gets for a WebSocket: a line to the worker that runs it.

import { nameOf } from "../places.js";

const tab = crypto.randomUUID();
const requests = new BroadcastChannel(nameOf("requests"));
/** @type {Map<number, Socket>} */
const sockets = new Map();
let count = 0;
/** Changes whenever the application starts anew, here or in another tab. */
let run = "";

// The application waits for this lock, and so learns that the tab has gone.
const isKnown = new Promise((known) => {
  navigator.locks.request(nameOf(tab), () => new Promise(() => known(true)));
});

export class Socket {
  static OPEN = 1;
  readyState = 0;
  /** @type {((event: { data: string }) => void) | null} */
  onmessage = null;
  /** @type {(() => void) | null} */
  onclose = null;
  #id = ++count;

  /** @param {URL | string} url */
  constructor(url) {
    const { pathname, search } = new URL(url);
    sockets.set(this.#id, this);
    isKnown.then(() => sockets.has(this.#id) && this.#post({ type: "connect", address: pathname + search }));
  }

  /** @param {object} message */
  #post(message) {
    requests.postMessage({ ...message, from: tab, id: this.#id });
  }

  /** @param {string} text */
  send(text) {
    this.#post({ type: "say", text });
  }

  close() {
    if (!sockets.delete(this.#id)) return;
    this.readyState = 3;
    this.#post({ type: "hang up" });
    this.onclose?.();
  }
}

export function closeSockets() {
  for (const socket of [...sockets.values()]) socket.close();
}

new BroadcastChannel(nameOf(tab)).onmessage = ({ data: { id, text } }) => {
  const socket = sockets.get(id);
  if (!socket || text === undefined) return socket?.close();
  socket.readyState = Socket.OPEN;
  socket.onmessage?.({ data: text });
};

new BroadcastChannel(nameOf("news")).onmessage = ({ data }) => {
  if (run && data.run !== run) closeSockets();
  run = data.run;
};
