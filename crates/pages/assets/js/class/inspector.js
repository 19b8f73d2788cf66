// One maze of a solver's trial on two boards: its path or its search, beside a best path.

import { find, hit, on, openDialog, reducedMotion } from "../dom.js";
import { Board } from "../maze/board.js";
import { write } from "../maze/controls.js";
import { between, MOVE_NAMED } from "../maze/grid.js";
import { loadArt } from "../maze/paint/painter.js";
import { paintRing, paintSearch } from "../maze/paint/search.js";
import { paintLine } from "../maze/paint/trail.js";
import { watchPointers } from "../maze/pointer.js";
import { contains } from "../maze/sheet.js";
import { Transport } from "../maze/transport.js";
import { queue } from "../queue.js";
import { download, request } from "../requests.js";

const ZOOM = 1.5;
/** A search takes as long as a path of so many steps, however large it is. */
const SEARCH_STEPS = 40;
/** A path begins so many steps before it goes wrong. */
const RUN_UP = 10;

const dialog = find("#maze", HTMLDialogElement);
const { address } = find("#workshop", HTMLElement).dataset;
const enqueue = queue();

/** @type {SolverCase} */
let shown;
/** The solver's, and the best path's. @type {Board[]} */
let boards = [];
/** @type {(time: number, glides: boolean) => void} */
let showTime = () => {};

const transport = new Transport(
  (time, glides) => showTime(time, glides),
  () => {
    for (const board of boards) board.paint();
  },
);

/** @param {string} view */
const radio = (view) => find(`#view [value=${view}]`, HTMLInputElement);

/**
 * On a large maze the board's own line is too thin to compare two paths by.
 * @param {Cell[]} walk
 * @returns {import("../maze/board.js").Scene}
 */
const sceneOf = (walk) => ({
  walk,
  path: walk,
  leads: true,
  marks: (painter) => painter.hasRoom(15) || paintLine(painter, walk, "path", 0.5),
});

function showPath() {
  const { sheet, walk, wrongStep, caught } = shown;
  const [own, last] = [boards[0], walk.length - 1];
  const breaksOff = wrongStep === last;
  // A step off the board is shown as far as the edge.
  const leaves = !contains(sheet, walk[last]);
  const end = leaves ? last - 0.5 : last;
  const ring = leaves
    ? between(walk[last - 1], walk[last], 0.5)
    : wrongStep === null
      ? null
      : walk[wrongStep];
  own.show(sheet, { ...sceneOf(walk), overlay: (painter) => ring && paintRing(painter, ring) });
  write("own-caption", shown.ownCaption);
  showTime = (time, glides) => {
    own.scene.caught = caught && time >= last;
    // The board under the pointer comes last, so that its cell is the one described.
    for (const board of own.pointed ? [boards[1], own] : boards) {
      board.setTime(board === own && breaksOff ? Math.min(time, end) : time, glides);
    }
  };
  const length = Math.max(last, (sheet.path?.length ?? 1) - 1);
  const from = Math.max((wrongStep ?? 0) - RUN_UP, 0);
  transport.begin({ length, counter: shown.pathCounter }, reducedMotion.matches ? (wrongStep ?? 0) : from);
}

function showSearch() {
  const { sheet, visits } = shown;
  const [own, best] = boards;
  let count = 0;
  own.show(sheet, { walk: [sheet.lady], marks: (painter) => paintSearch(painter, sheet, visits, count) });
  write("own-caption", dialog.dataset.search ?? "");
  for (const board of [own, best]) board.setTime(0, false, false);
  showTime = (time) => {
    count = Math.floor(time);
    own.repaint();
  };
  const { length } = visits;
  const span = { length, counter: shown.visitCounter, pace: Math.max(length / SEARCH_STEPS, 1) };
  transport.begin(span, reducedMotion.matches ? length : 0);
}

function showView() {
  if (radio("search").checked) showSearch();
  else showPath();
  if (!reducedMotion.matches) transport.actions.toggle();
}

/** @param {SolverCase} opened */
function open(opened) {
  shown = opened;
  const { sheet, visits } = opened;
  write("case-title", opened.title);
  write("case-text", opened.verdict);
  write("case-hint", opened.hint ?? "");
  write("best-caption", opened.bestCaption);
  write("case-output", opened.output);
  dialog.toggleAttribute("data-passed", opened.passed);
  find("#case-printed", HTMLElement).hidden = !opened.output;
  find("#no-visits", HTMLElement).hidden = visits.length > 0;
  radio("search").disabled = visits.length === 0;
  radio(visits.length > 0 && opened.walk.length === 1 ? "search" : "path").checked = true;
  openDialog(dialog);
  if (boards.length === 0) {
    boards = ["own", "best"].map((name) => new Board(sheet, find(`#${name}-board`, HTMLElement)));
    for (const board of boards) watchPointers(board, () => transport);
  }
  boards[1].show(sheet, { ...sceneOf(sheet.path ?? [sheet.lady]), shaded: true });
  showView();
  for (const board of boards) {
    board.measure();
    board.camera.fit();
  }
}

/** @param {number} factor */
function zoom(factor) {
  for (const { camera } of boards) camera.zoom(factor);
}

/** @type {Record<string, () => void>} */
const actions = {
  ...transport.actions,
  "zoom-in": () => zoom(ZOOM),
  "zoom-out": () => zoom(1 / ZOOM),
  save: () => download(URL.createObjectURL(new Blob([shown.file])), `${shown.sheet.name}.txt`),
};

on("click", "[data-case]", ({ dataset }) =>
  enqueue(async () => {
    const [answer] = await Promise.all([
      request(`${address}/cases/${dataset.case}`),
      boards.length || loadArt(),
    ]);
    open(await answer.json());
  }),
);
on("click", "#maze [data-does]", ({ dataset }) => actions[dataset.does ?? ""]());
on("change", "#view input", showView);
on("keydown", "#maze", (_, event) => {
  const move = MOVE_NAMED[event.key.toLowerCase().replace("arrow", "")];
  if (!move || hit(event, "input, select, pre")) return;
  event.preventDefault();
  transport.arrow(move, event.shiftKey);
});
dialog.addEventListener("close", () => transport.leave());
