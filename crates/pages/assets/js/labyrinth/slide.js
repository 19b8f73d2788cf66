// Previews a push by sliding its line. The arrow says where tiles enter and leave, and who rides round.

import { reducedMotion } from "../dom.js";

const TILE = 100;
const GLIDE_MS = 200;

/** @type {{ arrow: Element, since: number } | null} */
let tried = null;

/**
 * @param {Element | null} element
 * @param {PropertyIndexedKeyframes} frames
 */
export function glide(element, frames) {
  if (!reducedMotion.matches) element?.animate(frames, { duration: GLIDE_MS, easing: "ease-out" });
}

/** @param {string | undefined} address A column and a row. */
const cell = (address) => (address ?? "").split(" ").map(Number);

/** @param {number[]} tiles */
const pixels = (tiles) => tiles.map((count) => `${count * TILE}px`).join(" ");

/** @param {string} selector */
const shapes = (selector) =>
  [...document.querySelectorAll(selector)].filter((it) => it instanceof SVGElement);

/** @param {SVGElement} arrow */
function slide({ dataset }) {
  const [entry, exit] = [cell(dataset.entry), cell(dataset.exit)];
  const step = entry.map((from, axis) => Math.sign(exit[axis] - from));
  const across = step.indexOf(0);
  for (const piece of shapes("#board [data-at]")) {
    const at = cell(piece.dataset.at);
    if (at[across] !== entry[across]) continue;
    if (dataset.riders?.split(" ").includes(piece.dataset.pawn ?? "")) {
      piece.style.translate = pixels(entry.map((to, axis) => to - at[axis]));
    } else if (piece.dataset.at === dataset.exit) {
      // The tile that drops out shrinks to fit on the frame.
      piece.style.transformOrigin = pixels(at.map((index) => index + 0.5));
      piece.style.translate = pixels(step.map((part) => part * 0.79));
      piece.style.scale = "0.52";
    } else {
      piece.style.translate = pixels(step);
    }
  }
  for (const part of shapes(".incoming")) {
    part.style.translate = pixels(entry);
    glide(part, {
      translate: [pixels(entry.map((to, axis) => to - step[axis])), pixels(entry)],
      opacity: [0, 1],
    });
  }
}

/** @param {unknown} source */
function show(source) {
  const planning = document.querySelector("#plan-pictures .shown") !== null;
  document.getElementById("board")?.classList.toggle("planning", planning);
  const arrow = source instanceof SVGElement && source.matches(".push") ? source : null;
  if (arrow === (tried?.arrow ?? null)) return;
  tried = arrow && { arrow, since: performance.now() };
  for (const piece of shapes("#board [data-at][style]")) piece.style.translate = piece.style.scale = "";
  document.getElementById("board")?.classList.toggle("trying", arrow !== null);
  for (const sign of shapes("[data-entry]")) {
    sign.classList.toggle("makes-way", sign.dataset.entry === arrow?.dataset.exit);
  }
  if (arrow) slide(arrow);
}

/**
 * Ends a preview whose arrow has gone. If its push was played, the line must not slide twice, so
 * the timeline goes on from where the preview had got to.
 */
export function settle() {
  if (!document.querySelector("#plan-pictures .shown"))
    document.getElementById("board")?.classList.remove("planning");
  if (!tried || tried.arrow.isConnected) return;
  const done = performance.now() - tried.since;
  for (const animation of document.getElementById("board")?.getAnimations({ subtree: true }) ?? []) {
    animation.currentTime = done;
  }
  show(null);
  for (const piece of shapes("#board [data-at]")) for (const back of piece.getAnimations()) back.finish();
}

document.addEventListener("preview", (event) => show(event instanceof CustomEvent && event.detail));
