import { toast } from "./messages.js";
import { messageOf } from "./requests.js";

/**
 * Makes a function that runs each piece of work after all that came before, so that quick gestures
 * keep their order. A failure is shown, and gives `undefined`.
 * @param {(waiting: number) => void} [onChange] hears how many pieces are unfinished
 * @returns {<T>(work: () => Promise<T> | T) => Promise<T | undefined>}
 */
export function queue(onChange) {
  /** @type {Promise<unknown>} */
  let last = Promise.resolve();
  let waiting = 0;
  return (work) => {
    waiting++;
    onChange?.(waiting);
    const result = last
      .then(work)
      .catch((error) => void toast(messageOf(error)))
      .finally(() => {
        waiting--;
        onChange?.(waiting);
      });
    last = result;
    return result;
  };
}
