// What a pupil's solver did: the cells that its search visited, and the step that goes wrong.

/** @import { Painter } from "./painter.js" */

/** With more visits than this, a cell is no darker. */
const DARKEST = 12;

/**
 * @param {Painter} painter
 * @param {Sheet} sheet
 * @param {number[]} visits Indices into the sheet's walls.
 * @param {number} count How many of them have happened.
 */
export function paintSearch(painter, { width, height }, visits, count) {
  const { context } = painter;
  /** @type {(index: number) => Cell} */
  const cellAt = (index) => ({ x: index % width, y: Math.floor(index / width) });
  const times = new Uint32Array(width * height);
  for (let nth = 0; nth < count; nth++) times[visits[nth]]++;
  for (const [index, visited] of times.entries()) {
    context.globalAlpha = 0.42 + 0.45 * (Math.min(visited, DARKEST) / DARKEST);
    if (visited > 0) painter.fill(cellAt(index), "searched");
  }
  // The latest ones glow, and so the front of the search shows.
  const glowing = Math.min(Math.ceil(Math.sqrt(visits.length)), count);
  for (let age = glowing - 1; age >= 0; age--) {
    context.globalAlpha = 0.9 * (1 - age / glowing);
    painter.fill(cellAt(visits[count - 1 - age]), "sketch");
  }
  context.globalAlpha = 1;
}

/**
 * A ring that can be found however small the cells are.
 * @param {Painter} painter
 * @param {Cell} cell
 */
export function paintRing(painter, cell) {
  const { context, camera } = painter;
  const { x, y } = camera.middle(cell);
  const radius = Math.max(0.52 * camera.cell, 18 * devicePixelRatio);
  context.beginPath();
  context.arc(x, y, radius, 0, 2 * Math.PI);
  painter.stroke("beacon", (8 * devicePixelRatio) / camera.cell);
  painter.stroke("route", (4 * devicePixelRatio) / camera.cell);
}
