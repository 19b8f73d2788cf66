// The program's QuickJS, compiled to a module that imports only a clock and two pipes.

import { SLOWNESS } from "./line.js";

/**
 * Returns what serves the bot.
 * @param {Interpreter} interpreter
 * @param {import("./worker.js").Pipes} pipes
 */
export async function prepareJavaScript({ module }, pipes) {
  /** @type {(start: number, length: number) => Uint8Array} */
  const bytes = (start, length) => new Uint8Array(memory.buffer, start, length);
  const { exports } = await WebAssembly.instantiate(module, {
    worker: {
      seconds: () => performance.now() / 1000 / SLOWNESS,
      receive: (/** @type {number} */ start, /** @type {number} */ room) => pipes.receive(bytes(start, room)),
      send: (/** @type {number} */ start, /** @type {number} */ length) => pipes.send(bytes(start, length)),
    },
    env: { __rquickjs_host_now_us: () => 0 },
  });
  const { memory, serve } = /** @type {{ memory: WebAssembly.Memory, serve: () => void }} */ (exports);
  return serve;
}
