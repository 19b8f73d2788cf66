// What the server says about a maze, and how to look things up in it.

import { same } from "./grid.js";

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
