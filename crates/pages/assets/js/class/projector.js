// The projector: standings that slide into their new order, and one game after another.

import { find, reducedMotion } from "../dom.js";
import { follow } from "../follow.js";
import { connect } from "../live.js";
import { swap } from "../swap.js";
import { play } from "../timeline.js";

const SLIDE_MS = 450;

const newest = () => Number(find("#projected", HTMLElement).dataset.newest);
const rows = () => [...document.querySelectorAll(".ranking li")].filter((row) => row instanceof HTMLElement);
const places = () => new Map(rows().map((row) => [row.id, [row.offsetLeft, row.offsetTop]]));

let known = newest();
let before = places();

function slideRows() {
  for (const row of reducedMotion.matches ? [] : rows()) {
    const [left, top] = before.get(row.id) ?? [row.offsetLeft, row.offsetTop];
    const translate = [`${left - row.offsetLeft}px ${top - row.offsetTop}px`, "0 0"];
    row.animate({ translate }, { duration: SLIDE_MS, easing: "ease-in-out" });
  }
  before = places();
}

/** The server picks what to show: a round of this lesson, or the invitation. */
const startOver = () => location.replace("/class/projector");

follow({
  onGone: startOver,
  finish() {
    // A round that begins in another window takes the screen over.
    if (newest() > known) startOver();
    known = newest();
    slideRows();
  },
});

/** Only localhost and TLS have the lock, and it lapses whenever the tab is hidden. */
function stayAwake() {
  if (!document.hidden) navigator.wakeLock?.request("screen").catch(() => {});
}
stayAwake();
document.addEventListener("visibilitychange", stayAwake);

const address = document.getElementById("show")?.dataset.address;
if (address) {
  connect(address, {
    probe: find("#projector", HTMLElement).dataset.follows,
    onGone: startOver,
    /** @param {ShowUpdate} update */
    onUpdate({ step, beat_ms }) {
      if (!step) return;
      swap({ show: step.markup }, { anew: true });
      // With no sounds: the room has enough of its own.
      play({ ...step.timeline, sounds: [] }, beat_ms);
    },
  });
}
