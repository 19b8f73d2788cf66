// The Hint button. It shows that the answer is on its way, and the board stays playable meanwhile.

import { find, on } from "../dom.js";
import { toast } from "../messages.js";
import { send } from "./connection.js";

const table = find("#table", HTMLElement);
/** The position for which a hint is awaited. @type {number | null} */
let awaited = null;
let isHinted = false;

/** @param {number | null} position */
function awaitHint(position) {
  awaited = position;
  document.getElementById("hint")?.setAttribute("aria-busy", String(position !== null));
}

on("click", "#hint", async () => {
  if (isHinted) return;
  const position = Number(table.dataset.position);
  awaitHint(position);
  if (!(await send({ type: "hint", position }))) awaitHint(null);
});

/**
 * @param {TableUpdate} update
 * @param {boolean} isFirst of its connection, which knows of no earlier question.
 */
export function followHint({ position, hinted, no_hint }, isFirst) {
  isHinted = hinted;
  if (no_hint) toast(no_hint);
  awaitHint(position === awaited && !hinted && !no_hint && !isFirst ? awaited : null);
}
