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
      const parts = partsOf(await (await request(address)).text());
      // The server does not know what the reader has unfolded.
      const unfolded = document.querySelectorAll("details[open]");
      swap(parts, options);
      for (const details of unfolded) details.setAttribute("open", "");
    } catch (error) {
      toast(messageOf(error));
      await pause(RETRY_MS);
    }
  }
}
