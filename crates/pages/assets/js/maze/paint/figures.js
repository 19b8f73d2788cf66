// All that moves: the lady, the spies, and the stretch of the path around her.

import { between } from "../grid.js";
import { position } from "../sheet.js";
import { paintLine } from "./trail.js";

/** @import { Scene } from "../board.js" */
/** @import { Painter } from "./painter.js" */

/** The steps before her that stand out, so that a tangle of the path can be followed. */
const AHEAD = 5;
/** In CSS pixels: the smallest cell that shows where a spy steps next, and the smallest such arrow. */
const HEADING_CELL = 7;
const HEADING_LEAST = 3.2;

/**
 * @param {CanvasDrawPath & CanvasPath} context
 * @param {Cell} base In pixels.
 * @param {Cell} way One step along an axis.
 * @param {number} size In pixels.
 */
function paintArrowhead(context, { x, y }, way, size) {
  const [across, down] = [way.x * size, way.y * size];
  context.beginPath();
  context.moveTo(x + across * 1.2, y + down * 1.2);
  context.lineTo(x - down, y + across);
  context.lineTo(x + down, y - across);
  context.closePath();
  context.stroke();
  context.fill();
}

/**
 * @param {Painter} painter
 * @param {Cell} from
 * @param {Cell} to
 */
export function paintHint(painter, from, to) {
  const { context, camera } = painter;
  painter.disc(to, 0.36, "hint");
  context.fillStyle = context.strokeStyle = painter.colour("floor");
  context.lineWidth = 1;
  const way = { x: to.x - from.x, y: to.y - from.y };
  paintArrowhead(context, camera.middle(between(from, to, 0.91)), way, 0.21 * camera.cell);
}

/**
 * Where each spy steps next. Stamping a ready arrowhead is many times faster than drawing each.
 * @param {Painter} painter
 * @param {Spy[]} spies
 * @param {number} time
 */
function paintHeadings(painter, spies, time) {
  const size = Math.max(0.14 * painter.camera.cell, HEADING_LEAST * devicePixelRatio);
  const half = Math.ceil(1.4 * size);
  const [fillStyle, strokeStyle] = [painter.colour("route"), painter.colour("floor")];
  for (const spy of spies.filter(({ route }) => route)) {
    const [from, to] = [position(spy, time), position(spy, time + 1)];
    const way = { x: to.x - from.x, y: to.y - from.y };
    const sprite = painter.drawnOnce(way.x + 3 * way.y, 2 * half, (context) => {
      Object.assign(context, { fillStyle, strokeStyle, lineWidth: size / 3, lineJoin: "round" });
      paintArrowhead(context, { x: half, y: half }, way, size);
    });
    painter.stamp(sprite, between(from, to, 0.54));
  }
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
  const inSight = sheet.spies.filter((spy) => painter.camera.sees(position(spy, time), 2));
  for (const spy of inSight) {
    const [from, to] = [position(spy, time), position(spy, time + 1)];
    painter.figure("spy", between(from, to, share), to.x < from.x);
  }
  // Over all the spies, or one in a crowd would hide his neighbour's.
  if (share === 0 && painter.hasRoom(HEADING_CELL)) paintHeadings(painter, inSight, time);
  const [from, to] = [time, time + 1].map((nth) => walk[Math.min(nth, walk.length - 1)]);
  const lady = between(from, to, share);
  const cameFrom = share > 0 ? from : (walk[time - 1] ?? from);
  painter.disc(lady, painter.hasRoom(24) ? 0.48 : (15 * devicePixelRatio) / painter.camera.cell, "aura");
  painter.figure(caught ? "lady-caught" : "lady", lady, (share > 0 ? to : from).x < cameFrom.x);
  painter.beacon("television", sheet.television);
  painter.beacon("lady", lady);
}
