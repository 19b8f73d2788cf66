// One bot. Three things keep it from the network and from the site's storage: the service worker
// gives this script nothing but the site's own files, the interpreter is handed nothing but its
// line, and the browser's own interfaces are deleted before the bot's first line runs.

import { prepareJavaScript } from "./javascript.js";
import { FROM_BOT, Line, MICROSECONDS, RUNNING, STATE, TO_BOT, TURN } from "./line.js";
import { preparePython, takeSnapshot } from "./python.js";

/** The language itself, and what the interpreters use to read text, the time and random bytes. */
const HARMLESS = new RegExp(
  `^(${[
    "globalThis|self|constructor|Object|Function|Boolean|Symbol|Number|BigInt|Math|Date|String|RegExp",
    "\\w*Error|\\w*Array|\\w*ArrayBuffer|DataView|Atomics|Map|Set|WeakMap|WeakSet|WeakRef|JSON|Promise",
    "Reflect|Proxy|Iterator|FinalizationRegistry|WebAssembly|isNaN|isFinite|parseInt|parseFloat",
    "TextEncoder|TextDecoder|performance|crypto|console|setTimeout|clearTimeout",
  ].join("|")})$`,
);

function deleteInterfaces() {
  for (let owner = globalThis; owner !== Object.prototype; owner = Object.getPrototypeOf(owner)) {
    for (const name of Object.getOwnPropertyNames(owner)) {
      if (!HARMLESS.test(name)) Reflect.deleteProperty(owner, name);
    }
  }
}

/**
 * @typedef {{ receive: (buffer: Uint8Array) => number, send: (bytes: Uint8Array) => void }} Pipes
 * @param {Line} line
 * @param {number} turn
 * @returns {Pipes}
 */
function pipesOf(line, turn) {
  let [unread, began] = [new Uint8Array(), 0];
  /** Then the line may be another bot's, and this one's input is at its end. */
  const isEnded = () => line.get(TURN) !== turn;
  return {
    receive(buffer) {
      if (isEnded()) return 0;
      if (began === 0) line.set(STATE, RUNNING);
      while (unread.length === 0) {
        line.wait(TO_BOT, 0);
        if (isEnded()) return 0;
        unread = line.take(TO_BOT);
      }
      const fitting = unread.subarray(0, buffer.length);
      buffer.set(fitting);
      [unread, began] = [unread.subarray(buffer.length), performance.now()];
      return fitting.length;
    },
    send(bytes) {
      const microseconds = (performance.now() - began) * 1000;
      for (let unsent = bytes; unsent.length > 0; unsent = line.put(FROM_BOT, unsent)) {
        while (line.get(FROM_BOT) > 0 && !isEnded()) line.wait(FROM_BOT, line.get(FROM_BOT) || -1, 20);
        if (isEnded()) return;
        line.set(MICROSECONDS, microseconds);
      }
    },
  };
}

/** @param {any} error */
function lastWords(error) {
  const words = String(error?.message ?? error);
  if (/call stack|too much recursion/i.test(words)) return "too-deep";
  return /out of memory|MemoryError/i.test(words) ? "out-of-memory" : words;
}

self.onmessage = async ({ data: { memory, turn, interpreter } }) => {
  if (!memory) return postMessage(await takeSnapshot(interpreter.module).catch(lastWords));
  const line = new Line(memory);
  let words = "";
  try {
    const prepare = interpreter.snapshot ? preparePython : prepareJavaScript;
    const serve = await prepare(interpreter, pipesOf(line, turn), line);
    deleteInterfaces();
    serve();
  } catch (error) {
    words = lastWords(error);
  }
  if (line.get(TURN) === turn) line.end(words);
};
