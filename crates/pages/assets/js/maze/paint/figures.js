// All that moves: the lady, the spies, and the stretch of the path around her.

import { between } from "../grid.js";
import { position } from "../sheet.js";
import { paintLine } from "./trail.js";

/** @import { Scene } from "../board.js" */
/** @import { Painter } from "./painter.js" */

/** The steps before her that stand out, so that a tangle of the path can be followed. */
const AHEAD = 5;

/**
 * An arrowhead on the way from a cell to its neighbour.
 * @param {Painter} painter
 * @param {Cell} from
 * @param {Cell} to
 * @param {number} share How far along the way it begins.
 * @param {number} size In cells.
 */
function paintArrowhead({ context, camera }, from, to, share, size) {
  const [across, down] = [to.x - from.x, to.y - from.y].map((unit) => unit * size * camera.cell);
  const { x, y } = camera.middle(between(from, to, share));
  context.beginPath();
  context.moveTo(x + across * 1.2, y + down * 1.2);
  context.lineTo(x - down, y + across);
  context.lineTo(x + down, y - across);
  context.fill();
}

/**
 * @param {Painter} painter
 * @param {Cell} from
 * @param {Cell} to
 */
export function paintHint(painter, from, to) {
  painter.disc(to, 0.36, "hint");
  painter.context.fillStyle = painter.colour("floor");
  paintArrowhead(painter, from, to, 0.91, 0.21);
}

/**
 * @param {Painter} painter
 * @param {Sheet} sheet
 * @param {Scene} scene
 * @param {number} moment The time, between two steps while they move.
 */
export function paintFigures(painter, sheet, { walk, caught, leads }, moment) {
  const time = Math.floor(moment);
  const share = moment - time;
  if (leads) paintLine(painter, walk, "ahead", painter.hasRoom(15) ? 0.11 : 0.35, time, time + AHEAD);
  painter.figure("television", sheet.television);
  const hasHeadings = painter.hasRoom(18) && share === 0;
  painter.context.fillStyle = painter.colour("route");
  for (const spy of sheet.spies) {
    const [from, to] = [position(spy, time), position(spy, time + 1)];
    if (!painter.camera.sees(from, 2)) continue;
    if (hasHeadings && spy.route) paintArrowhead(painter, from, to, 0.54, 0.14);
    painter.figure("spy", between(from, to, share), to.x < from.x);
  }
  const [from, to] = [time, time + 1].map((nth) => walk[Math.min(nth, walk.length - 1)]);
  const lady = between(from, to, share);
  const cameFrom = share > 0 ? from : (walk[time - 1] ?? from);
  painter.disc(lady, painter.hasRoom(24) ? 0.48 : (15 * devicePixelRatio) / painter.camera.cell, "aura");
  painter.figure(caught ? "lady-caught" : "lady", lady, (share > 0 ? to : from).x < cameFrom.x);
}
