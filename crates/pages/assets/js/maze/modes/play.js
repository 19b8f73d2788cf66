// Playing the maze oneself. The server judges every step.

import { find } from "../../dom.js";
import { button, root, say, write } from "../controls.js";
import { follow, MOVE_NAMED, movesAlong, same, step } from "../grid.js";
import { paintHint } from "../paint/figures.js";
import { paintRoute } from "../paint/trail.js";
import { contains, spyAt } from "../sheet.js";

/** @import { Board } from "../board.js" */
/** @import { Painter } from "../paint/painter.js" */
/** @import { Session } from "../session.js" */

/** Below this many CSS pixels a cell, play begins zoomed in. */
const SMALLEST_CELL = 12;

export class Play {
  swipes = true;
  /** @type {Walk | null} */
  #walk = null;
  /** @type {Cell[]} */
  #cells = [];
  /** The maze and rule that the walk belongs to, while this mode shows. */
  #key = "";
  /** Steps that wait for the server, and go to it together. @type {{moves: string} | null} */
  #batch = null;

  actions = {
    "take-back": () => this.#wish((moves) => moves.slice(0, -1)),
    restart: () => this.#wish(() => ""),
    hint: () => this.#wish((moves) => moves, true),
    ...Object.fromEntries(Object.values(MOVE_NAMED).map((move) => [move, () => this.arrow(move)])),
  };

  keys = {
    ...{ w: "^", a: "<", s: "v", d: ">" },
    ...{ z: "take-back", "ctrl+z": "take-back", backspace: "take-back", r: "restart", h: "hint" },
  };

  /**
   * @param {Session} session
   * @param {Board} board
   */
  constructor(session, board) {
    this.session = session;
    this.board = board;
  }

  show() {
    const { sheet } = this.session;
    const { camera } = this.board;
    this.#key = `walk ${sheet.address} ${sheet.revision} ${sheet.rule}`;
    this.#walk = null;
    this.#cells = [sheet.lady];
    this.board.show(sheet, { walk: this.#cells });
    const least = SMALLEST_CELL * devicePixelRatio;
    if (camera.cell < least) camera.zoom((3 * least) / camera.cell);
    this.board.setTime(0, false, true);
    const earlier = sessionStorage.getItem(this.#key) ?? "";
    this.#wish(() => earlier);
  }

  leave() {
    if (this.#key) this.board.camera.fit();
    this.#key = "";
    delete root.dataset.state;
    find("#victory", HTMLElement).hidden = true;
  }

  /** @param {string} moves */
  arrow(moves) {
    if (this.#batch) {
      this.#batch.moves += moves;
      return;
    }
    const batch = { moves };
    this.#wish((made) => {
      if (this.#batch === batch) this.#batch = null;
      return made + batch.moves;
    });
    this.#batch = batch;
  }

  pad = this.arrow;

  /**
   * Walks to a cell in line with her. A distant spy only shows his route.
   * @param {Cell} cell
   */
  tap(cell) {
    const [here, time] = [this.#cells[this.#cells.length - 1], this.#cells.length - 1];
    const moves = movesAlong(here, cell);
    const { sheet } = this.session;
    const isPointing = moves.length > 1 && spyAt(sheet, cell, time);
    if (contains(sheet, cell) && !isPointing && new Set(moves).size === 1) this.arrow(moves);
  }

  /** @param {(moves: string) => string} wish Gets the moves that she has made by then. */
  #wish(wish, hint = false) {
    const key = this.#key;
    this.#batch = null;
    this.session.enqueue(async () => {
      const moves = wish(this.#walk?.moves ?? "");
      /** @type {Walk} */
      const walk = await this.session.post("walk", { moves, hint });
      if (walk.stale) this.session.reload();
      else if (key === this.#key) this.#present(walk);
    });
  }

  /** @param {Walk} walk */
  #present(walk) {
    const { sheet } = this.session;
    const [time, wasShown] = [walk.moves.length, this.#walk !== null];
    const earlier = this.#cells;
    const cells = follow(sheet.lady, walk.moves);
    [this.#walk, this.#cells] = [walk, cells];
    sessionStorage.setItem(this.#key, walk.moves);
    this.board.show(sheet, {
      // She glides back along the step that is taken back.
      walk: earlier.length === cells.length + 1 ? earlier : cells,
      path: cells,
      caught: Boolean(walk.catcher),
      marks: (painter) => this.#paintMarks(painter, walk),
      overlay: (painter) =>
        walk.hint && paintHint(painter, cells[time], step(cells[time], MOVE_NAMED[walk.hint])),
    });
    // They stop just short of each other, so that both can be seen.
    const short = walk.swapped ? 0.8 : 0.4;
    this.board.setTime(walk.catcher ? time - short : time, wasShown && time >= earlier.length - 2, true);

    root.dataset.state = walk.catcher ? "caught" : "free";
    write("status", walk.status ?? say("play"));
    write("score", walk.score);
    write("best", walk.best ?? find("#best", HTMLElement).dataset.none ?? "");
    button("take-back").disabled = time === 0;
    button("take-back").classList.toggle("primary", Boolean(walk.catcher));
    button("hint").disabled = !walk.best || walk.open.length === 0;
    const victory = find("#victory", HTMLElement);
    victory.hidden = !walk.stars;
    victory.dataset.stars = String(walk.stars ?? 0);
    write("victory-score", [...root.querySelectorAll(".scores div")].map(scoreLine).join("\n"));
    if (walk.stars && wasShown) victory.querySelector("a")?.focus();
  }

  /**
   * @param {Painter} painter
   * @param {Walk} walk
   */
  #paintMarks(painter, { open, catcher }) {
    const here = this.#cells[this.#cells.length - 1];
    for (const cell of open.map((name) => step(here, MOVE_NAMED[name]))) {
      painter.fill(cell, "open");
      if (same(cell, this.board.pointed)) painter.outline(cell, "cursor");
    }

    const spy = spyAt(this.session.sheet, catcher);
    if (spy) paintRoute(painter, spy, true);
  }
}

/** @param {Element} score */
const scoreLine = (score) => [...score.children].map((part) => part.textContent).join(": ");
