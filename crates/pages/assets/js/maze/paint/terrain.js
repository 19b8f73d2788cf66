// The frame, the floor and the walls.

import { measures } from "../controls.js";

/** @import { Painter } from "./painter.js" */
/** @typedef {[x: number, y: number, width: number]} Strip */

/**
 * Each unbroken stretch of chosen cells in a row that shows, in pixels.
 * @param {Painter} painter
 * @param {(index: number) => boolean} isChosen
 */
function strips({ camera }, isChosen) {
  const first = camera.cellAt({ x: 0, y: 0 });
  const last = camera.cellAt({ x: camera.width, y: camera.height });
  const end = Math.min(last.x + 2, camera.columns);
  /** @type {Strip[]} */
  const found = [];
  for (let y = Math.max(first.y - 1, 0); y < Math.min(last.y + 2, camera.rows); y++) {
    for (let x = Math.max(first.x - 1, 0); x < end; x++) {
      const start = x;
      while (x < end && isChosen(y * camera.columns + x)) x++;
      if (x > start) {
        found.push([
          camera.left + start * camera.cell,
          camera.top + y * camera.cell,
          (x - start) * camera.cell,
        ]);
      }
    }
  }
  return found;
}

/** @param {Painter} painter */
function paintFloor(painter) {
  const { context } = painter;
  const { cell, left, top, columns, rows } = painter.camera;
  const frame = Math.max(Math.round(measures.frame * cell), 3 * devicePixelRatio);
  context.beginPath();
  context.roundRect(left - frame, top - frame, columns * cell + 2 * frame, rows * cell + 2 * frame, frame);
  context.fillStyle = painter.colour("frame");
  context.fill();
  painter.stroke("edge", 0.03);
  context.fillStyle = painter.pattern("flagstones", "floor");
  context.fillRect(left, top, columns * cell, rows * cell);
}

/**
 * @param {Painter} painter
 * @param {Sheet} sheet
 * @param {boolean} shaded Whether to show where she can get to.
 */
export function paintTerrain(painter, { walls, width, reachable }, shaded) {
  const { context } = painter;
  const { cell } = painter.camera;
  /** @type {(style: string | CanvasPattern, found: Strip[], box: number[]) => void} */
  const fill = (style, found, [across, down, wider, height]) => {
    context.fillStyle = style;
    for (const [x, y, length] of found) context.fillRect(x + across, y + down, length + wider, height);
  };
  /** @type {(offset: number) => Strip[]} */
  const openTo = (offset) => strips(painter, (at) => walls[at] === "1" && walls[at + offset] !== "1");
  const pixels = (share = 0) => Math.max(Math.round(share * cell), 1);

  paintFloor(painter);
  const standing = strips(painter, (at) => walls[at] === "1");
  if (cell < 12) {
    fill(painter.colour("far-wall"), standing, [0, 0, 0, cell]);
  } else {
    const [edge, front] = [pixels(measures.edge), pixels(measures.front)];
    fill(painter.colour("shadow"), standing, [...measures.shadow.map(pixels), 0, cell]);
    fill(painter.colour("edge"), standing, [-edge, -edge, 2 * edge, cell + 2 * edge]);
    fill(painter.pattern("masonry", "wall"), standing, [0, 0, 0, cell]);
    fill(painter.colour("front"), openTo(width), [0, cell - front, 0, front]);
    fill(painter.colour("shine"), openTo(width), [0, cell - front - edge, 0, edge]);
    fill(painter.colour("shine"), openTo(-width), [0, 0, 0, edge]);
  }
  if (shaded && reachable) {
    const reached = strips(painter, (at) => reachable[at] === "1");
    fill(painter.colour("reachable"), reached, [0, 0, 0, cell]);
  }
}

/**
 * Parts the walls into their cells, for whoever has to count them.
 * @param {Painter} painter
 * @param {Sheet} sheet
 */
export function paintJoints(painter, { walls, width }) {
  if (!painter.hasRoom(12)) return;
  const { context, camera } = painter;
  const joint = Math.max(Math.round(camera.cell / 24), 1);
  context.fillStyle = painter.colour("joint");
  for (const [x, y, length] of strips(painter, (at) => walls[at] === "1")) {
    for (let along = camera.cell; along < length; along += camera.cell) {
      context.fillRect(x + along - (joint >> 1), y, joint, camera.cell);
    }
  }
  for (const [x, y, length] of strips(painter, (at) => walls[at] === "1" && walls[at - width] === "1")) {
    context.fillRect(x, y - (joint >> 1), length, joint);
  }
}
