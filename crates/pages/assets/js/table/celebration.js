// Confetti and the winner's name over the board, once, when a game is won before our eyes.

import { find, reducedMotion } from "../dom.js";

const SCRAPS = 70;
const COLOURS = 6;

const winner = () => document.querySelector('.status.over[class*="seat-"]');
let wasWon = winner() !== null;
let wasReplaying = false;

/** @param {TableUpdate} update */
export function celebrateWin({ replaying, timeline, beat_ms }) {
  const status = winner();
  if (!status) document.querySelector(".celebration")?.remove();
  else if (!wasWon && !wasReplaying && !replaying) celebrate(status, (timeline?.beats ?? 0) * beat_ms);
  wasWon = status !== null;
  wasReplaying = replaying;
}

/**
 * @param {Element} status
 * @param {number} lastMoveMs
 */
function celebrate(status, lastMoveMs) {
  if (reducedMotion.matches) return;
  const banner = document.createElement("b");
  banner.dataset.words = status.querySelector("strong")?.textContent ?? "";
  banner.append(status.querySelector("svg")?.cloneNode(true) ?? "");
  const celebration = document.createElement("div");
  celebration.className = `celebration ${status.className.match(/seat-\d/)}`;
  celebration.setAttribute("aria-hidden", "true");
  celebration.style.setProperty("--wait", `${lastMoveMs}ms`);
  celebration.append(...Array.from({ length: SCRAPS }, (_, nth) => scrap(nth)), banner);
  banner.addEventListener("animationend", () => celebration.remove());
  find(".stage", HTMLElement).append(celebration);
}

/** @param {number} nth */
function scrap(nth) {
  const paper = document.createElement("i");
  paper.className = `seat-${nth % COLOURS}`;
  for (const name of ["--across", "--late", "--drift"]) paper.style.setProperty(name, String(Math.random()));
  return paper;
}
