// A hand that shows a newcomer what to press, with no words. Each game says where it points.

import { find, on } from "./dom.js";
import { browserStorage } from "./storage.js";

/** @typedef {Element | { x: number, y: number, glides?: boolean } | null} Aim A gliding hand does not tap. */

const LOOK_MS = 100;
/** Nearer to the window's bottom than this, the hand comes from above. */
const HAND_PIXELS = 70;

const hand = find("#guide-hand", HTMLElement);
const skip = find("#guide-skip", HTMLElement);

/** @type {{ key: string, aim: () => Aim } | null} */
let lesson = null;
let timer = 0;

export const isGuiding = () => timer !== 0;

/**
 * Starts the lesson, unless this browser has had it.
 * @param {string} game
 * @param {() => Aim} aim Asked again and again, so the hand follows whatever moves.
 * @param {boolean} [fits] Whether this page suits a first lesson. If not, it starts only on request.
 */
export function guide(game, aim, fits = true) {
  lesson = { key: `podhradi-guided-${game}`, aim };
  if (fits && !browserStorage.get(lesson.key)) start();
}

export function endGuide() {
  if (!lesson || !isGuiding()) return;
  clearInterval(timer);
  timer = 0;
  hand.hidden = skip.hidden = true;
  document.dispatchEvent(new Event("guide:end"));
  browserStorage.set(lesson.key, "yes");
}

function start() {
  clearInterval(timer);
  timer = setInterval(point, LOOK_MS);
  document.dispatchEvent(new Event("guide:start"));
}

/** @param {Element} element */
function middle(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return width > 0 ? { x: x + width / 2, y: y + height / 2, glides: false } : null;
}

function point() {
  const isCovered = document.querySelector("dialog[open], .overlays .notice:not([hidden])");
  const aim = isCovered ? null : lesson?.aim();
  const spot = aim instanceof Element ? middle(aim) : aim;
  hand.hidden = !spot || !isGuiding();
  if (!spot || hand.hidden) return;
  // Not before, so that somebody who only watches has nothing to skip.
  skip.hidden = false;
  hand.style.translate = `${spot.x}px ${spot.y}px`;
  hand.classList.toggle("taps", !spot.glides);
  hand.classList.toggle("from-above", spot.y > innerHeight - HAND_PIXELS);
}

on("click", "#guide-skip", endGuide);
on("click", "#guide-again", start);
