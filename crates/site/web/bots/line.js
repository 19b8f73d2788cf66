// A line between a thread and a bot's worker: two pipes in memory that only they share.
//
// A bot moves from thread to thread, and a blocked thread can be handed nothing. So all lines are
// made at the start, and each serves one bot after another. `turn` counts those.

/** A browser's interpreters are slower than the program's, so their time counts for less. */
export const SLOWNESS = 4;
const LINES = 48;
const PIPE_BYTES = 32 << 10;
const HEAD_BYTES = 64;

/** The places of a line's numbers. A pipe's is how many bytes wait in it. */
export const [TURN, IS_TAKEN, STATE, TO_BOT, FROM_BOT, SIGNAL, MICROSECONDS, WORDS] = [
  0, 1, 2, 3, 4, 5, 6, 7,
];
export const [STARTING, RUNNING, ENDED] = [0, 1, 2];

/** @typedef {{ lines: SharedArrayBuffer[], common: Int32Array }} Lines */

/** @returns {Lines} */
export const newLines = () => ({
  lines: Array.from({ length: LINES }, () => new SharedArrayBuffer(HEAD_BYTES + 2 * PIPE_BYTES)),
  common: new Int32Array(new SharedArrayBuffer(8)),
});

export class Line {
  /** @param {SharedArrayBuffer} memory */
  constructor(memory) {
    this.memory = memory;
    this.numbers = new Int32Array(memory, 0, HEAD_BYTES / 4);
  }

  /** @param {number} place */
  get(place) {
    return Atomics.load(this.numbers, place);
  }

  /**
   * @param {number} place
   * @param {number} value
   */
  set(place, value) {
    Atomics.store(this.numbers, place, value);
    Atomics.notify(this.numbers, place);
  }

  /**
   * Blocks while the number has this value.
   * @param {number} place
   * @param {number} value
   * @param {number} [milliseconds]
   */
  wait(place, value, milliseconds) {
    Atomics.wait(this.numbers, place, value, milliseconds);
  }

  /** @param {number} pipe */
  #bytes(pipe) {
    return new Uint8Array(this.memory, HEAD_BYTES + (pipe === TO_BOT ? 0 : PIPE_BYTES), PIPE_BYTES);
  }

  /**
   * Puts into an empty pipe as much as fits, and returns the rest.
   * @param {number} pipe
   * @param {Uint8Array} bytes
   */
  put(pipe, bytes) {
    const fitting = bytes.subarray(0, PIPE_BYTES);
    this.#bytes(pipe).set(fitting);
    this.set(pipe, fitting.length);
    return bytes.subarray(PIPE_BYTES);
  }

  /** @param {number} pipe which this empties */
  take(pipe) {
    const bytes = this.#bytes(pipe).slice(0, this.get(pipe));
    this.set(pipe, 0);
    return bytes;
  }

  /** @param {string} words Why the bot has ended. They go where it will read no more. */
  end(words) {
    const bytes = new TextEncoder().encode(words.slice(0, 2000));
    this.#bytes(TO_BOT).set(bytes);
    this.set(WORDS, bytes.length);
    this.set(STATE, ENDED);
    Atomics.notify(this.numbers, FROM_BOT);
  }

  lastWords() {
    return new TextDecoder().decode(this.#bytes(TO_BOT).slice(0, this.get(WORDS)));
  }
}
