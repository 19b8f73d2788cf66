// What the server says about a maze, and how to look things up in it.

import { same } from "./grid.js";

/** @import { Cell } from "./grid.js" */

/**
 * @typedef {object} Spy
 * @property {string} route
 * @property {Cell[]} cells Where he is at each time of one round, his home first.
 * @property {string | null} warning
 */

/**
 * @typedef {object} Sheet
 * @property {string} address
 * @property {string} name
 * @property {number} revision
 * @property {boolean} canUndo
 * @property {boolean} canRedo
 * @property {string} rule Whether walls are `solid` or `passable`.
 * @property {number} width
 * @property {number} height
 * @property {string} walls A 1 or 0 for each cell, row by row.
 * @property {Cell} lady
 * @property {Cell} television
 * @property {Spy[]} spies
 * @property {number} period The steps after which every spy is at home again.
 * @property {Cell[] | null} path The best one, from her start on.
 * @property {string | null} reachable Like `walls`, where there is no path.
 * @property {string} verdict
 * @property {string} facts
 * @property {string | null} note
 */

/** @type {(sheet: Sheet, cell: Cell) => boolean} */
export const contains = ({ width, height }, { x, y }) => x >= 0 && y >= 0 && x < width && y < height;

/** @type {(sheet: Sheet, cell: Cell) => boolean} */
export const isWall = (sheet, cell) =>
  contains(sheet, cell) && sheet.walls[cell.y * sheet.width + cell.x] === "1";

/** @type {(spy: Spy, time: number) => Cell} */
export const position = ({ cells }, time) => cells[time % cells.length];

/** @type {(sheet: Sheet, cell: Cell | null, time?: number) => Spy | undefined} */
export const spyAt = (sheet, cell, time = 0) => sheet.spies.find((spy) => same(position(spy, time), cell));

/** Spies may share a cell, though never a home. @type {(sheet: Sheet, cell: Cell | null, time: number) => Spy[]} */
export const spiesAt = (sheet, cell, time) => sheet.spies.filter((spy) => same(position(spy, time), cell));

/**
 * Who or what starts on a cell.
 * @param {Sheet} sheet
 * @param {Cell} cell
 */
export function figureAt(sheet, cell) {
  if (same(cell, sheet.lady)) return "lady";
  if (same(cell, sheet.television)) return "television";
  return spyAt(sheet, cell) ? "spy" : null;
}
