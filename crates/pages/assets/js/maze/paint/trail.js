// Lines with arrows: the lady's path and the spies' routes.

import { measures } from "../controls.js";
import { isWall } from "../sheet.js";

/** @import { Painter } from "./painter.js" */

const { arrow, bend, lane, swing } = measures;

/** A long line is stroked in pieces, which is many times faster. */
const PIECE = 32;

/** @type {(cell: Cell) => number} */
const key = ({ x, y }) => (y + 512) * 2048 + x + 512;

/** @type {WeakMap<Cell[], number[]>} */
const knownLanes = new WeakMap();

/** @param {Cell[]} cells */
function lanesOf(cells) {
  let lanes = knownLanes.get(cells);
  if (!lanes) {
    /** @type {(from: Cell, to: Cell) => number} */
    const stretch = (from, to) => key(from) * 2 ** 22 + key(to);
    const walked = new Set(cells.slice(1).map((to, nth) => stretch(cells[nth], to)));
    lanes = cells.slice(1).map((to, nth) => (walked.has(stretch(to, cells[nth])) ? lane : 0));
    knownLanes.set(cells, lanes);
  }
  return lanes;
}

/**
 * @param {Painter} painter
 * @param {Cell[]} cells
 * @param {string} colour
 * @param {number} width In cells.
 * @param {number} first The first step to draw.
 * @param {number} end The step to stop before.
 */
export function paintLine(painter, cells, colour, width, first = 0, end = cells.length - 1) {
  const { context, camera } = painter;
  const lanes = lanesOf(cells);
  const hasArrows = painter.hasRoom(15);
  /** @type {(nth: number, ahead: number, right?: number) => [number, number]} */
  const at = (nth, ahead, right = 0) => {
    const [from, to, aside] = [cells[nth], cells[nth + 1], lanes[nth] + right];
    const [across, down] = [to.x - from.x, to.y - from.y];
    const { x, y } = camera.middle(from);
    return [
      x + (across * ahead - down * aside) * camera.cell,
      y + (down * ahead + across * aside) * camera.cell,
    ];
  };
  context.beginPath();
  for (let nth = Math.max(first, 0); nth < Math.min(end, lanes.length); nth++) {
    if (nth % PIECE === 0) {
      painter.stroke(colour, width);
      context.beginPath();
    }
    if (!camera.sees(cells[nth], 2)) continue;
    if (nth === 0) {
      context.moveTo(...at(0, 0));
    } else {
      // The bend's corner is where the two lanes would meet.
      const [before, after, { x, y }] = [at(nth - 1, 1), at(nth, 0), camera.middle(cells[nth])];
      const isStraight = key(cells[nth + 1]) + key(cells[nth - 1]) === 2 * key(cells[nth]);
      const share = isStraight ? 0.5 : 1;
      context.moveTo(...at(nth - 1, 1 - bend));
      if (key(cells[nth + 1]) === key(cells[nth - 1])) {
        context.bezierCurveTo(...at(nth - 1, 1 + swing), ...at(nth, -swing), ...at(nth, bend));
      } else {
        const corner = [
          x + (before[0] + after[0] - 2 * x) * share,
          y + (before[1] + after[1] - 2 * y) * share,
        ];
        context.quadraticCurveTo(corner[0], corner[1], ...at(nth, bend));
      }
    }
    context.lineTo(...at(nth, nth === lanes.length - 1 ? 1 : 1 - bend));
    if (hasArrows) {
      context.moveTo(...at(nth, ...arrow[0]));
      context.lineTo(...at(nth, ...arrow[1]));
      context.lineTo(...at(nth, ...arrow[2]));
    }
  }
  painter.stroke(colour, width);
}

/**
 * A whole path, with the walls that it passes lit and a count where it comes more than once.
 * @param {Painter} painter
 * @param {Sheet} sheet
 * @param {Cell[]} cells
 */
export function paintPath(painter, sheet, cells) {
  /** @type {Map<number, {cell: Cell, count: number}>} */
  const visits = new Map();
  for (const cell of cells.filter((cell) => painter.camera.sees(cell))) {
    visits.set(key(cell), { cell, count: (visits.get(key(cell))?.count ?? 0) + 1 });
  }
  for (const { cell } of visits.values()) if (isWall(sheet, cell)) painter.fill(cell, "passed");
  paintLine(painter, cells, "path", painter.hasRoom(15) ? measures.path : 0.16);
  if (!painter.hasRoom(28)) return;
  const { context, camera } = painter;
  const size = Math.max(0.2 * camera.cell, 10 * devicePixelRatio);
  Object.assign(context, { font: `700 ${size}px sans-serif`, textAlign: "center", textBaseline: "middle" });
  for (const { cell, count } of visits.values()) {
    if (count < 2) continue;
    const corner = { x: cell.x + 0.3, y: cell.y - 0.3 };
    const { x, y } = camera.middle(corner);
    painter.disc(corner, ((count > 9 ? 1 : 0.8) * size) / camera.cell, "ahead");
    context.fillStyle = painter.colour("floor");
    context.fillText(`${count}×`, x, y + size / 14);
  }
}

/**
 * A spy's route as a loop, with a dot where it begins.
 * @param {Painter} painter
 * @param {Spy} spy
 * @param {boolean} stressed
 */
export function paintRoute(painter, { cells, route, warning }, stressed) {
  if (!painter.camera.sees(cells[0], 5)) return;
  if (stressed) for (const cell of cells) painter.fill(cell, "patrolled");
  if (!route) return;
  const colour = warning ? "stray" : "route";
  paintLine(painter, [...cells, cells[0]], colour, stressed ? 0.085 : measures.route);
  painter.disc(cells[0], 0.1, colour);
}
