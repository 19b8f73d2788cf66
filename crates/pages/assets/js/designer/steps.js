// Undo and redo. The tab remembers them, so they outlast a reload and a visit to another page.

import { find } from "../dom.js";
import { showAddress } from "../requests.js";
import { tabStorage } from "../storage.js";

const KEY = "podhradi-designer";
const MOST_STEPS = 300;

/** @type {{ designs: string[], cursor: number }} */
const steps = { designs: [], cursor: -1, ...JSON.parse(tabStorage.get(KEY) ?? "{}") };

/**
 * The design that is `offset` steps away, if there is one.
 * @param {number} offset
 * @returns {string | undefined}
 */
export const designAt = (offset) => steps.designs[steps.cursor + offset];

/** The present design, as the query of an address. */
export const query = () => new URLSearchParams({ design: designAt(0) ?? "" });

/** @param {number} offset */
export function move(offset) {
  steps.cursor += offset;
  find("#undo", HTMLButtonElement).disabled = !designAt(-1);
  find("#redo", HTMLButtonElement).disabled = !designAt(1);
  tabStorage.set(KEY, JSON.stringify(steps));
  try {
    showAddress(`?${query()}`);
  } catch {
    // Safari rations changes of address. Editing goes on regardless.
  }
}

/**
 * Makes `design` the latest step, unless nothing changed. Tells whether it did.
 * @param {string} design
 * @param {boolean} [amends] whether it takes the place of the latest step
 */
export function record(design, amends = false) {
  const changes = design !== designAt(0);
  if (changes) {
    const kept = steps.designs.slice(0, steps.cursor + (amends ? 0 : 1));
    steps.designs = [...kept, design].slice(-MOST_STEPS);
    steps.cursor = steps.designs.length - 1;
  }
  move(0);
  return changes;
}
