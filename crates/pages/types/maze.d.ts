// Written from the Rust types by `UPDATE_TYPES=1 cargo test --workspace message_types`.

type Cell = {
/**
 * The column, from 0 at the left.
 */
x: number,
/**
 * The row, from 0 at the top.
 */
y: number, };

type Direction = "left" | "right" | "up" | "down";

type MazeEdit = { "edit": "new",
/**
 * The columns.
 */
width: number,
/**
 * The rows.
 */
height: number, } | { "edit": "resize",
/**
 * The columns.
 */
width: number,
/**
 * The rows.
 */
height: number, } | { "edit": "stroke",
/**
 * The cells under the pointer, in order.
 */
points: Array<Cell>,
/**
 * Paints walls, or else erases them.
 */
wall: boolean, } | { "edit": "line",
/**
 * One end.
 */
from: Cell,
/**
 * The other end.
 */
to: Cell,
/**
 * Paints walls, or else erases them.
 */
wall: boolean, } | { "edit": "rectangle",
/**
 * One corner.
 */
from: Cell,
/**
 * The opposite corner.
 */
to: Cell,
/**
 * Paints the inside too.
 */
filled: boolean,
/**
 * Paints walls, or else erases them.
 */
wall: boolean, } | { "edit": "fill",
/**
 * The cell.
 */
at: Cell,
/**
 * Paints walls, or else erases them.
 */
wall: boolean, } | { "edit": "move-lady",
/**
 * Her new cell.
 */
to: Cell, } | { "edit": "move-television",
/**
 * Its new cell.
 */
to: Cell, } | { "edit": "add-spy",
/**
 * His home.
 */
at: Cell,
/**
 * His moves as text. Without any he stands still.
 */
route: string, } | { "edit": "delete-spy",
/**
 * His home.
 */
at: Cell, } | { "edit": "move-spy",
/**
 * His home.
 */
from: Cell,
/**
 * His new home.
 */
to: Cell, } | { "edit": "set-route",
/**
 * His home.
 */
at: Cell,
/**
 * His moves as text.
 */
route: string, };

type Walls = "solid" | "passable";

type MazeAnswer = { "outcome": "done", sheet: Sheet, } | { "outcome": "unchanged" } | { "outcome": "stale", message: string, } | { "outcome": "confirm", message: string, } | { "outcome": "refused", message: string, closed: string | null, };

type MazeChange = "undo" | "redo" | { "rename": string } | MazeEdit;

type MazeLoaded = { address: string, } | { heading: string, cause: string, place: { column: number, length: number, text: string }, };

type MazeChangeRequest = {
/**
 * The revision that the page shows. Another tab may have gone further.
 */
revision: number, walls: Walls, change: MazeChange,
/**
 * Whether the user has agreed to make a copy, and to what a resize cuts off.
 */
confirmed: boolean, };

type MazeMeasures = {
/**
 * Round the board.
 */
frame: number, figure: number,
/**
 * The part of a wall's cell that its front takes.
 */
front: number,
/**
 * The outline of a wall.
 */
edge: number,
/**
 * How far right and down a wall's shadow falls.
 */
shadow: [number, number], path: number, route: number,
/**
 * How far to its right a step keeps where the stretch is walked both ways, so pacing is a loop.
 */
lane: number,
/**
 * How far from a cell's middle a line begins to bend.
 */
bend: number,
/**
 * How far beyond a cell's middle a line swings out as it turns back.
 */
swing: number,
/**
 * The three points of a step's arrow: how far along the step, and how far to its right.
 */
arrow: [[number, number], [number, number], [number, number]], };

type StepCounter = { label: string, total: string, };

type Spy = { route: string,
/**
 * Where he is at each time of one round, his home first.
 */
cells: Array<Cell>, warning: string | null, };

type Sheet = { address: string, name: string, revision: number, canUndo: boolean, canRedo: boolean, rule: Walls, width: number, height: number,
/**
 * A 1 or 0 for each cell, row by row.
 */
walls: string, lady: Cell, television: Cell, spies: Array<Spy>,
/**
 * The steps after which every spy is at home again.
 */
period: number,
/**
 * The best one, from her start on.
 */
path: Array<Cell> | null,
/**
 * Like `walls`, where there is no path.
 */
reachable: string | null,
/**
 * What a spy is called, by his route.
 */
spyNames: { [key in string]: string }, pathCounter: StepCounter, roundCounter: StepCounter, verdict: string,
/**
 * The length of the best path as the contest counts it.
 */
contest: string | null, facts: string, note: string | null,
/**
 * How many routes have a warning.
 */
strays: string | null, };

type MazeWalkRequest = { revision: number, walls: Walls,
/**
 * The symbols of a route. Without them, the walk that was kept goes on.
 */
moves: string | null,
/**
 * That of the last answer. If another tab has walked since, its walk is kept instead.
 */
stamp: number | null, hint: boolean,
/**
 * The hand of the first visit shows each step.
 */
guided: boolean, };

type Walk = {
/**
 * The maze has changed in another tab.
 */
stale: boolean,
/**
 * Stands for the walk that the store has.
 */
stamp: number,
/**
 * Those that she made.
 */
moves: string,
/**
 * The directions in which nothing blocks her.
 */
open: Array<Direction>,
/**
 * The home of the spy who caught her.
 */
catcher: Cell | null,
/**
 * They met on the way.
 */
swapped: boolean, arrived: boolean,
/**
 * Once she has arrived, if the maze is meant for this rule.
 */
stars: number | null, hint: Direction | null, status: string | null, score: string, best: string | null,
/**
 * The moves that undo brings back at the start.
 */
setAside: string,
/**
 * More about a win.
 */
remark: string | null,
/**
 * Why the walk and its stars could not be stored.
 */
unkept: string | null, };
