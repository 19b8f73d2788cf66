// Keeps the parts of a page up to date. The element with data-follows names their channel.

import { find } from "./dom.js";
import { connect } from "./live.js";
import { partsOf, swap } from "./swap.js";

/** The server does not know what the reader has unfolded or chosen. Returns what puts that back. */
function noteChoices() {
  const folds = [...document.querySelectorAll("details")].map((details) => ({ details, open: details.open }));
  const lists = [...document.querySelectorAll("select")].map((select) => ({ select, value: select.value }));
  return () => {
    for (const { details, open } of folds) details.open = open;
    for (const { select, value } of lists.filter(({ select, value }) => select.value !== value)) {
      select.value = value;
      if (select.selectedIndex >= 0) continue;
      // What was chosen is no longer on offer.
      select.selectedIndex = 0;
      select.dispatchEvent(new Event("change", { bubbles: true }));
    }
  };
}

/**
 * Returns what has a part drawn again, for a page that has changed it by itself.
 * @param {object} [options]
 * @param {(changed: string[]) => void} [options.finish] Gets the ids of the parts that have changed.
 * @param {(twin: Element | null) => (Element | null)[]} [options.next] As for `swap`.
 * @param {() => void} [options.onGone] As for `connect`.
 */
export function follow({ finish, next, onGone } = {}) {
  /** Each part as it last came. One that comes the same again is left alone. */
  const known = new Map();
  const send = connect(find("[data-follows]", HTMLElement).dataset.follows ?? "", {
    onGone,
    /** @param {PartsUpdate} update */
    onUpdate({ markup }) {
      const parts = Object.entries(partsOf(markup)).filter(([id, part]) => known.get(id) !== part.outerHTML);
      for (const [id, part] of parts) known.set(id, part.outerHTML);
      const restoreChoices = noteChoices();
      swap(Object.fromEntries(parts), {
        next,
        finish() {
          restoreChoices();
          finish?.(parts.map(([id]) => id));
        },
      });
    },
  });
  return (/** @type {string} */ id) => {
    known.delete(id);
    send({ type: "ping" }, true);
  };
}
