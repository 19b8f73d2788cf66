import { toast } from "./messages.js";
import { messageOf, request } from "./requests.js";
import { partsOf, swap } from "./swap.js";

const RETRY_MS = 5000;

/** @param {number} milliseconds */
export const pause = (milliseconds) => new Promise((resume) => setTimeout(resume, milliseconds));

/**
 * Keeps swapping in the parts that `address` gives, for as long as `goesOn` says.
 * @param {string} address
 * @param {() => boolean} goesOn
 * @param {Parameters<typeof swap>[1] & { periodMs?: number }} [options]
 */
export async function follow(address, goesOn, { periodMs = 400, ...options } = {}) {
  while (goesOn()) {
    await pause(periodMs);
    if (document.hidden) continue;
    try {
      swap(partsOf(await (await request(address)).text()), options);
    } catch (error) {
      toast(messageOf(error));
      await pause(RETRY_MS);
    }
  }
}
