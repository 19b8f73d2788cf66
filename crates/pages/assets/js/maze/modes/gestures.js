// What a drag does with each tool. It shows a preview, and ends as one edit for the server.

import { input } from "../controls.js";
import { follow, movesAlong, same } from "../grid.js";
import { paintLine } from "../paint/trail.js";
import { contains, figureAt, spyAt } from "../sheet.js";

/** @import { Painter } from "../paint/painter.js" */
/** @import { Editor } from "./editor.js" */

/**
 * @typedef {object} Stroke
 * @property {(points: Cell[]) => unknown} finish Gets the cells that the pointer went through.
 * @property {(painter: Painter, points: Cell[]) => void} [preview] Over the figures.
 * @property {(painter: Painter, points: Cell[]) => void} [ground] Under them.
 * @property {(points: Cell[]) => void} [extend]
 * @property {string} [prompt] From the keyboard it lasts until a second Enter, and says this.
 */

/** @type {(points: Cell[]) => Cell} */
const last = (points) => points[points.length - 1];

/** @type {(points: Cell[]) => string} */
const movesThrough = (points) =>
  points
    .slice(1)
    .map((to, nth) => movesAlong(points[nth], to))
    .join("");

/** @type {(from: Cell, to: Cell, filled: boolean) => Cell[]} */
function rectangle(from, to, filled) {
  const cells = [];
  for (let y = Math.min(from.y, to.y); y <= Math.max(from.y, to.y); y++) {
    for (let x = Math.min(from.x, to.x); x <= Math.max(from.x, to.x); x++) {
      if (filled || x === from.x || x === to.x || y === from.y || y === to.y) cells.push({ x, y });
    }
  }
  return cells;
}

/**
 * @param {Editor} editor
 * @param {string} tool
 * @param {boolean} wall
 * @returns {Stroke}
 */
export function painting(editor, tool, wall) {
  const filled = input("filled").checked;
  /** @type {(points: Cell[]) => {edit: MazeEdit, cells: () => Cell[]}} */
  const shape = (points) => {
    const [from, to] = [points[0], last(points)];
    if (tool === "fill") return { edit: { edit: tool, at: to, wall }, cells: () => [to] };
    if (tool === "line")
      return { edit: { edit: tool, from, to, wall }, cells: () => follow(from, movesAlong(from, to)) };
    if (tool === "rectangle")
      return { edit: { edit: tool, from, to, filled, wall }, cells: () => rectangle(from, to, filled) };
    return { edit: { edit: "stroke", points, wall }, cells: () => follow(from, movesThrough(points)) };
  };
  return {
    prompt: tool === "line" || tool === "rectangle" ? "second-corner" : undefined,
    finish: (points) => editor.apply(shape(points).edit),
    ground(painter, points) {
      const style = wall ? painter.pattern("masonry", "wall") : painter.pattern("flagstones", "floor");
      for (const cell of shape(points).cells()) {
        if (!contains(editor.session.sheet, cell)) continue;
        painter.fill(cell, style);
        painter.fill(cell, "open");
      }
    },
  };
}

/**
 * Carrying the lady, the television or a spy.
 * @param {Editor} editor
 * @param {Cell} from
 * @returns {Stroke}
 */
export function carrying(editor, from) {
  const figure = figureAt(editor.session.sheet, from) ?? "spy";
  const route = spyAt(editor.session.sheet, from)?.route ?? "";
  editor.route.choose(figure === "spy" ? from : null);
  return {
    prompt: "put-down",
    async finish(points) {
      const to = last(points);
      if (same(from, to)) return editor.hold(points.length === 1 ? from : null);
      const unfinished = editor.route.unfinishedAt(from);
      const isMoved = await editor.apply({ edit: `move-${figure}`, from, to });
      if (isMoved && figure === "spy") editor.route.choose(to);
      if (isMoved && unfinished) await editor.route.submit(unfinished.text);
    },
    preview(painter, points) {
      if (same(from, last(points))) return;
      painter.fill(from, "lifted");
      paintLine(painter, follow(last(points), route), "route", 0.07);
      painter.figure(figure, last(points));
    },
  };
}

/**
 * Adding a spy, with the route that is dragged out from him.
 * @param {Editor} editor
 * @returns {Stroke}
 */
export function posting(editor) {
  return {
    async finish(points) {
      const [at, route] = [points[0], movesThrough(points)];
      const withRoute = route && (await editor.session.change({ edit: "add-spy", at, route }));
      if (withRoute && withRoute.outcome !== "refused") return editor.route.choose(at);
      // A faulty route stays in his form, with the reason.
      if (!(await editor.apply({ edit: "add-spy", at, route: "" }))) return;
      editor.route.choose(at);
      if (route) await editor.route.submit(route);
    },
    preview(painter, points) {
      paintLine(painter, follow(points[0], movesThrough(points)), "sketch", 0.1);
      painter.figure("spy", points[0]);
    },
  };
}

/**
 * Drawing the chosen spy's route. A drag from him begins afresh, and anything else adds to it.
 * @param {Editor} editor
 * @param {Cell} start
 * @returns {Stroke | null}
 */
export function routing({ route, session }, start) {
  const end = route.isDraft && route.home && last(follow(route.home, route.text));
  const goesOn = end && (same(start, route.home) || movesAlong(end, start).length <= 1);
  if (!goesOn && spyAt(session.sheet, start)) route.choose(start);
  const { home } = route;
  if (!home || !spyAt(session.sheet, home)) return null;
  const before = route.isBegun || route.isDraft ? route.text : "";
  /** @type {(points: Cell[]) => string} */
  const text = (points) =>
    same(start, home) && points.length > 1
      ? movesThrough(points)
      : before + movesThrough([last(follow(home, before)), ...points]);
  return {
    prompt: "draw-route",
    extend: (points) => route.sketch(text(points)),
    finish(points) {
      if (text(points) === before && points.length === 1) return;
      route.isBegun = true;
      return route.submit(text(points));
    },
  };
}
