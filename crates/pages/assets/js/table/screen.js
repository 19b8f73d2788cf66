// Puts the server's updates on the page.

import { find } from "../dom.js";
import { play } from "../timeline.js";

const LOG_LINES = 200;
/** What a keyboard player is taken to, in order of preference. */
const ACTIONS = ["[data-first]", "[data-roll]", "[data-choice]"];

const table = find("#table", HTMLElement);
const log = find("#log", HTMLElement);
const announcer = find("#announcer", HTMLElement);

export let usesKeyboard = false;
addEventListener("keydown", () => (usesKeyboard = true), true);
addEventListener("pointerdown", () => (usesKeyboard = false), true);

/** @param {import("./connection.js").Update} update */
export function show(update) {
  if (String(update.host) !== table.dataset.host) return location.reload();
  const focused = document.activeElement;
  const typed = focused instanceof HTMLInputElement && focused.type === "text" ? focused.value : null;
  const moved = String(update.position) !== table.dataset.position;
  for (const [id, markup] of Object.entries(update.regions)) {
    const region = document.getElementById(id);
    if (region) region.innerHTML = markup;
  }
  if (update.news) addToLog(update.news);
  table.dataset.position = String(update.position);
  table.dataset.live = "";
  if (update.timeline) play(update.timeline, update.beat_ms);
  document.dispatchEvent(new CustomEvent("table:update", { detail: update }));
  if (document.activeElement === document.body) restoreFocus(focused, typed, moved);
}

/** @param {string} lines */
function addToLog(lines) {
  const known = log.children.length;
  log.insertAdjacentHTML("afterbegin", lines);
  const fresh = [...log.children].slice(0, log.children.length - known).reverse();
  announcer.textContent = fresh.map((line) => line.textContent).join(" ");
  while (log.children.length > LOG_LINES) log.lastElementChild?.remove();
}

/**
 * Replacing a region drops the focus. It returns to the same control, or else to the next move.
 * @param {Element | null} lost
 * @param {string | null} typed
 * @param {boolean} moved
 */
function restoreFocus(lost, typed, moved) {
  const twin = lost?.id ? document.getElementById(lost.id) : null;
  if (twin instanceof HTMLInputElement && typed !== null) {
    twin.focus();
    twin.value = "";
    twin.value = typed;
  } else if (usesKeyboard) {
    const keeps = !moved || twin?.matches("#undo, #redo, dialog *");
    const candidates = [keeps ? twin : null, ...ACTIONS.map((selector) => table.querySelector(selector))];
    for (const candidate of candidates) {
      if (candidate instanceof HTMLElement || candidate instanceof SVGElement) candidate.focus();
      if (document.activeElement !== document.body) return;
    }
  }
}
