// The projector: standings that slide into their new order, and one game after another.

import { find, reducedMotion } from "../dom.js";
import { follow, pause } from "../follow.js";
import { request } from "../requests.js";
import { swap } from "../swap.js";
import { play } from "../timeline.js";

const PERIOD_MS = 1500;
const SLIDE_MS = 450;
const BEAT_MS = 110;
const PAUSE_BEATS = 1.5;
const APPLAUSE_MS = 3500;

const newest = () => Number(find("#projected", HTMLElement).dataset.newest);
const rows = () => [...document.querySelectorAll(".ranking li")].filter((row) => row instanceof HTMLElement);
const places = () => new Map(rows().map((row) => [row.id, [row.offsetLeft, row.offsetTop]]));

const known = newest();
let before = places();

function slideRows() {
  for (const row of reducedMotion.matches ? [] : rows()) {
    const [left, top] = before.get(row.id) ?? [row.offsetLeft, row.offsetTop];
    const translate = [`${left - row.offsetLeft}px ${top - row.offsetTop}px`, "0 0"];
    row.animate({ translate }, { duration: SLIDE_MS, easing: "ease-in-out" });
  }
  before = places();
}

/** Plays one game to its end, if there is one to be had. @param {string} address */
async function showGame(address) {
  for (let query = "", step = 1; !document.hidden; step++) {
    /** @type {ShownStep | null} */
    const shown = await (await request(`${address}?${query}`)).json();
    if (!shown) return;
    swap({ show: shown.markup }, { anew: true });
    // With no sounds: the room has enough of its own.
    play({ ...shown.timeline, sounds: [] }, BEAT_MS);
    await pause(shown.is_last ? APPLAUSE_MS : (shown.timeline.beats + PAUSE_BEATS) * BEAT_MS);
    if (shown.is_last) return;
    query = `number=${shown.number}&step=${step}`;
  }
}

// A round that begins in another window takes the screen over.
follow(find("#projector", HTMLElement).dataset.live ?? "", () => newest() <= known, {
  periodMs: PERIOD_MS,
  finish: slideRows,
}).then(() => location.assign("/class/projector"));

const address = document.getElementById("show")?.dataset.address;
while (address) {
  // The standings report a lost connection.
  await showGame(address).catch(() => {});
  await pause(PERIOD_MS);
}
