// Cells and the four moves, written as in a maze file.

/** @type {Record<string, Cell>} */
export const MOVES = {
  "<": { x: -1, y: 0 },
  ">": { x: 1, y: 0 },
  "^": { x: 0, y: -1 },
  v: { x: 0, y: 1 },
};

/** @type {Record<string, string>} */
export const MOVE_NAMED = { left: "<", right: ">", up: "^", down: "v" };

/** @type {(a: Cell | null | undefined, b: Cell | null | undefined) => boolean} */
export const same = (a, b) => Boolean(a && b && a.x === b.x && a.y === b.y);

/** @type {(value: number, least: number, most: number) => number} */
export const clamp = (value, least, most) => Math.max(least, Math.min(most, value));

/** @type {(cell: Cell, move: string) => Cell} */
export const step = (cell, move) => ({ x: cell.x + MOVES[move].x, y: cell.y + MOVES[move].y });

/** @type {(from: Cell, to: Cell, share: number) => Cell} */
export const between = (from, to, share) => ({
  x: from.x + (to.x - from.x) * share,
  y: from.y + (to.y - from.y) * share,
});

/**
 * The move that leads most directly from one point towards another.
 * @param {Cell} from
 * @param {Cell} to
 */
export function towards(from, to) {
  const [across, down] = [to.x - from.x, to.y - from.y];
  if (Math.abs(across) > Math.abs(down)) return across < 0 ? "<" : ">";
  return down < 0 ? "^" : "v";
}

/**
 * The start, and the cell after each move.
 * @param {Cell} start
 * @param {string} moves
 */
export function follow(start, moves) {
  const cells = [start];
  for (const move of moves.toLowerCase()) {
    if (move in MOVES) cells.push(step(cells[cells.length - 1], move));
  }
  return cells;
}

/**
 * The moves along a straight line, which pass the cells that the server paints for it.
 * @param {Cell} from
 * @param {Cell} to
 */
export function movesAlong(from, to) {
  const [width, height] = [Math.abs(to.x - from.x), Math.abs(to.y - from.y)];
  let [moves, across] = ["", 0];
  while (moves.length < width + height) {
    const sideways = (2 * across + 1) * height < (2 * (moves.length - across) + 1) * width;
    across += Number(sideways);
    moves += towards(from, sideways ? { x: to.x, y: from.y } : { x: from.x, y: to.y });
  }
  return moves;
}
