// A thread's side of its bots. `src/sandbox.rs` calls these, and they block.

import { tell } from "../host.js";
import {
  ENDED,
  FROM_BOT,
  IS_TAKEN,
  Line,
  MICROSECONDS,
  SIGNAL,
  SLOWNESS,
  STARTING,
  STATE,
  TO_BOT,
  TURN,
} from "./line.js";

/** The places of the numbers that all threads share, and the states of Python's files. */
const [NEXT_LINE, PYTHON] = [0, 1];
const [UNKNOWN, KEPT, MISSING] = [0, 1, 2];
const LOOK_MS = 20;
/** How long a bot that is out of time may take to say where it is. */
const GRACE_MS = 1500;
/** On it, Python's runner looks where the bot is. */
const SIGPROF = 27;
const NEWLINE = 10;

/** @type {Line[]} */
export let lines;
/** @type {Int32Array} */
let common;

/** @param {import("./line.js").Lines} shared */
export function lendLines(shared) {
  lines = shared.lines.map((memory) => new Line(memory));
  common = shared.common;
}

/** @param {boolean} isKept */
export function reportPython(isKept) {
  Atomics.store(common, PYTHON, isKept ? KEPT : MISSING);
  Atomics.notify(common, PYTHON);
}

/**
 * Has Python fetched and prepared. False if that is known to have failed.
 * @param {number} milliseconds to wait for it
 */
export function awaitPython(milliseconds) {
  if (Atomics.load(common, PYTHON) === KEPT) return true;
  Atomics.store(common, PYTHON, UNKNOWN);
  tell({ type: "fetch python" });
  Atomics.wait(common, PYTHON, UNKNOWN, milliseconds);
  return Atomics.load(common, PYTHON) !== MISSING;
}

/**
 * Returns the bot's number, once its interpreter is ready.
 * @param {boolean} isPython
 */
export function startBot(isPython) {
  // In rotation, since an ended worker may run on for a moment.
  const isFree = () => {
    bot = Atomics.add(common, NEXT_LINE, 1) % lines.length;
    return Atomics.compareExchange(lines[bot].numbers, IS_TAKEN, 0, 1) === 0;
  };
  let bot = 0;
  if (!lines.some(isFree)) throw new Error(`no more than ${lines.length} bots run at once`);
  const line = lines[bot];
  line.numbers.fill(0, STATE);
  tell({ type: "start bot", bot, turn: line.get(TURN), isPython });
  line.wait(STATE, STARTING);
  if (line.get(STATE) !== ENDED) return bot;
  const cause = line.lastWords();
  endBot(bot);
  throw new Error(cause);
}

/**
 * Sends `bytes`, and returns the line that answers them. Throws why none has come.
 * @param {number} bot
 * @param {Uint8Array} bytes
 * @param {number} seconds
 * @param {number} mostBytes
 */
export function askBot(bot, bytes, seconds, mostBytes) {
  const [line, allowedMs] = [lines[bot], seconds * 1000 * SLOWNESS];
  /** @type {Uint8Array[]} */
  const pieces = [];
  let [unsent, length, spentMs, looked] = [bytes, 0, 0, performance.now()];
  line.set(MICROSECONDS, 2 ** 31 - 1);
  try {
    while (pieces.at(-1)?.at(-1) !== NEWLINE) {
      const [hasEnded, unread] = [line.get(STATE) === ENDED, line.get(TO_BOT)];
      if (line.get(FROM_BOT) > 0) {
        pieces.push(line.take(FROM_BOT));
        length += pieces[pieces.length - 1].length;
        if (length > mostBytes) throw new Error("flood");
      } else if (hasEnded) throw new Error(line.lastWords());
      else if (unsent.length === 0) line.wait(FROM_BOT, 0, LOOK_MS);
      else if (unread > 0) line.wait(TO_BOT, unread, LOOK_MS);
      else unsent = line.put(TO_BOT, unsent);

      // A long gap is a device that slept, which costs the bot nothing.
      const now = performance.now();
      spentMs += Math.min(now - looked, 5 * LOOK_MS);
      looked = now;
      if (spentMs > allowedMs + GRACE_MS) throw new Error("overdue");
      if (spentMs > allowedMs + LOOK_MS) line.set(SIGNAL, SIGPROF);
    }
  } finally {
    // The worker's own count leaves out the time that either side took to wake.
    line.set(MICROSECONDS, Math.min(line.get(MICROSECONDS), spentMs * 1000));
    line.set(SIGNAL, 0);
  }
  const answer = new Uint8Array(length);
  for (const piece of pieces.reverse()) {
    length -= piece.length;
    answer.set(piece, length);
  }
  return answer;
}

/** @param {number} bot whose last answer is meant */
export const secondsSpent = (bot) => lines[bot].get(MICROSECONDS) / 1e6 / SLOWNESS;

/** @param {number} bot */
export function endBot(bot) {
  const line = lines[bot];
  tell({ type: "end bot", bot, turn: Atomics.add(line.numbers, TURN, 1) });
  // This wakes a worker that waits for a request, so that it ends at once.
  line.set(TO_BOT, -1);
  line.set(IS_TAKEN, 0);
}
