// The table's channel, which all of its scripts share.

import { find } from "../dom.js";
import * as live from "../live.js";

const table = find("#table", HTMLElement);
/** @type {ReturnType<typeof live.connect> | undefined} */
let channel;

/**
 * Resolves once the server has answered, after any update: true if it did as asked.
 * @param {TableCommand} command
 */
export const send = async (command) => (await channel?.(command)) ?? false;

/** @param {(update: TableUpdate) => void} onUpdate */
export function connect(onUpdate) {
  const probe = table.dataset.address;
  // A hidden table still shows its player as present, and calls them to their turn.
  channel = live.connect(`${probe}/live`, {
    onUpdate,
    onDrop: () => delete table.dataset.live,
    probe,
    staysOpen: true,
  });
}
