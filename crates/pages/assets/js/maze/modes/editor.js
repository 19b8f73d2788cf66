// Editing: the tools, the keyboard's cursor, undo and the size.

import { find, guardLeaving, on } from "../../dom.js";
import { ask, toast } from "../../messages.js";
import { button, choose, input, root, say, write } from "../controls.js";
import { clamp, same, step } from "../grid.js";
import { contains, figureAt, spyAt } from "../sheet.js";
import { carrying, painting, posting, routing } from "./gestures.js";
import { RouteForm } from "./route.js";

/** @import { Board } from "../board.js" */
/** @import { Gesture } from "../main.js" */
/** @import { Painter } from "../paint/painter.js" */
/** @import { Session } from "../session.js" */
/** @import { Stroke } from "./gestures.js" */

const TOOLS = [...document.querySelectorAll("[data-tool]")].map((tool) => ({
  name: tool.getAttribute("data-tool") ?? "",
  key: tool.getAttribute("aria-keyshortcuts")?.toLowerCase() ?? "",
  advice: tool.getAttribute("data-advice") ?? "",
}));

export class Editor {
  #tool = "brush";
  #cursor = { x: 0, y: 0 };
  /** A figure that was clicked, and goes where the next click is. @type {Cell | null} */
  #held = null;
  /** The gesture under way. @type {Gesture & {prompt?: string, retreat: () => Cell} | null} */
  #gesture = null;
  /** Whether that came from the keyboard. */
  #isTyped = false;
  /** Each stays until the server has answered. @type {Map<Stroke, Cell[]>} */
  #previews = new Map();
  /** The new name that is on its way to the server. @type {Promise<void> | null} */
  #renaming = null;

  actions = {
    ...Object.fromEntries(TOOLS.map(({ name }) => [name, () => this.#take(name)])),
    undo: () => this.#travel("undo"),
    redo: () => this.#travel("redo"),
    use: () => this.#useAtCursor(),
    cancel: () => this.#cancel(),
    swap: () => input("erases").click(),
    new: () => find("#new-maze", HTMLDialogElement).showModal(),
    resize: () => this.#askForSize(),
    "delete-spy": () => this.#deleteSpy(),
    "close-route": () => this.route.acceptOffer(),
    "next-stray": () => this.#showNextStray(),
    shorten: () => this.#shorten(),
    save: () => this.#save(),
  };

  keys = {
    ...Object.fromEntries(TOOLS.map(({ key, name }) => [key, name])),
    ...{ "ctrl+z": "undo", "ctrl+y": "redo", "ctrl+shift+z": "redo", x: "swap" },
    ...{ enter: "use", escape: "cancel", delete: "delete-spy", backspace: "shorten" },
  };

  /**
   * @param {Session} session
   * @param {Board} board
   */
  constructor(session, board) {
    this.session = session;
    this.board = board;
    this.route = new RouteForm(session, () => board.repaint());
    on("click", "[data-tool]", (tool) => this.#take(tool.dataset.tool ?? ""));
    on("change", "#shows-path", () => this.show());
    on("change", "#rename", () => this.#rename());
    guardLeaving(() => input("rename").value !== session.sheet.name);
    on("submit", "#resize-form", (_, event) => {
      event.preventDefault();
      this.#resize();
    });
  }

  show() {
    const { sheet } = this.session;
    const showsPath = input("shows-path").checked;
    if (showsPath) this.session.reveal();
    this.board.show(sheet, {
      walk: [sheet.lady],
      path: showsPath ? sheet.path : null,
      shaded: showsPath,
      routes: true,
      marks: (painter) => {
        for (const [stroke, points] of this.#previews) stroke.ground?.(painter, points);
        this.route.paint(painter);
      },
      overlay: (painter) => this.#paintOverlay(painter),
    });
    this.board.setTime(0, false);
    this.route.show();
    button("undo").disabled = !sheet.canUndo;
    button("redo").disabled = !sheet.canRedo;
    write("verdict", sheet.verdict).classList.toggle("none", !sheet.path);
    write("stray-count", sheet.strays ?? "");
    button("next-stray").hidden = !sheet.strays;
    this.#advise();
  }

  leave() {
    this.#cancel();
  }

  /**
   * Stores an edit or says why not, and tells whether the maze has changed.
   * @param {MazeEdit} edit
   */
  async apply(edit) {
    const answer = await this.session.change(edit);
    if (answer?.outcome === "refused") toast(answer.message);
    return answer?.outcome === "done";
  }

  /** @param {Cell | null} cell */
  hold(cell) {
    this.#held = this.#tool === "move" && !this.#isTyped ? cell : null;
    this.#advise();
  }

  /**
   * @param {Cell} cell
   * @param {boolean} opposite The other mouse button, which erases.
   */
  press(cell, opposite) {
    this.#gesture?.cancel();
    this.#isTyped = false;
    const stroke = contains(this.session.sheet, cell) && this.#strokeAt(cell, opposite);
    return stroke ? this.#begin(stroke, cell) : null;
  }

  /** @param {Cell} cell */
  tap(cell) {
    const held = this.#held;
    this.hold(null);
    if (held) carrying(this, held).finish([held, cell]);
    else this.route.choose(null);
  }

  /**
   * @param {string} move
   * @param {boolean} shifted Paints on the way.
   */
  arrow(move, shifted) {
    const { width, height } = this.session.sheet;
    const from = this.board.pointed ?? this.#cursor;
    const { x, y } = step(from, move);
    this.#moveCursor({ x: clamp(x, 0, width - 1), y: clamp(y, 0, height - 1) });
    if (this.#gesture) this.#gesture.extend(this.#cursor);
    else if (shifted) painting(this, "brush", this.#tool !== "eraser").finish([from, this.#cursor]);
  }

  /** @param {string} move */
  pad(move) {
    this.route.submit(this.route.text + move);
  }

  /** @param {Cell} cell */
  #moveCursor(cell) {
    this.#cursor = cell;
    this.board.point(cell);
    this.board.camera.reveal(cell);
  }

  /**
   * @param {Cell} cell
   * @param {boolean} opposite
   * @returns {Stroke | null}
   */
  #strokeAt(cell, opposite) {
    const [tool, figure] = [this.#tool, figureAt(this.session.sheet, cell)];
    if (tool === "route" && !opposite) return routing(this, cell);
    if (tool === "line" || tool === "rectangle" || tool === "fill") {
      this.route.choose(null);
      return painting(this, tool, input("erases").checked === opposite);
    }
    if (figure === "spy" && (opposite || tool === "eraser")) {
      return { finish: () => this.apply({ edit: "delete-spy", at: cell }) };
    }
    if (figure && !opposite) return carrying(this, cell);
    if (tool === "move") return null;
    this.route.choose(null);
    return tool === "spy" && !opposite
      ? posting(this)
      : painting(this, "brush", tool === "brush" && !opposite);
  }

  /**
   * @param {Stroke} stroke
   * @param {Cell} start
   */
  #begin(stroke, start) {
    const points = [start];

    /** @param {() => unknown} outcome */
    const end = async (outcome) => {
      if (this.#gesture !== gesture) return;
      this.#gesture = null;
      this.#advise();
      await outcome();
      this.#previews.delete(stroke);
      this.board.repaint();
    };
    /** @type {Gesture & {prompt?: string, retreat: () => Cell}} */
    const gesture = {
      prompt: stroke.prompt,
      extend: (cell) => {
        if (this.#gesture !== gesture || same(cell, points.at(-1))) return;
        points.push(cell);
        stroke.extend?.(points);
      },
      retreat: () => {
        if (points.length > 1) points.pop();
        stroke.extend?.(points);
        return points[points.length - 1];
      },
      finish: () => end(() => stroke.finish(points)),
      cancel: () => end(() => this.route.choose(this.route.home)),
    };
    [this.#gesture, this.#held] = [gesture, null];
    this.#previews.set(stroke, points);
    this.board.repaint();
    return gesture;
  }

  #useAtCursor() {
    if (this.#gesture) return this.#gesture.finish();
    this.#moveCursor(this.board.pointed ?? this.#cursor);
    const gesture = this.press(this.#cursor, false);
    this.#isTyped = true;
    if (!gesture?.prompt) gesture?.finish();
    this.#advise();
  }

  #cancel() {
    this.#gesture?.cancel();
    this.#held = null;
    this.route.choose(null);
    this.#advise();
  }

  /** @param {string} tool */
  #take(tool) {
    this.#gesture?.cancel();
    [this.#tool, this.#held] = [tool, null];
    this.route.choose(tool === "route" || tool === "spy" || tool === "move" ? this.route.home : null);
    this.#advise();
  }

  #advise() {
    const prompt = this.#held ? "put-down" : this.#isTyped && this.#gesture?.prompt;
    choose("tool", this.#tool);
    root.dataset.holds = this.#tool;
    write("status", prompt ? say(prompt) : (TOOLS.find(({ name }) => name === this.#tool)?.advice ?? ""));
  }

  /** @param {"undo" | "redo"} direction */
  #travel(direction) {
    this.#gesture?.cancel();
    this.hold(null);
    this.route.choose(this.route.home);
    this.session.change(direction);
  }

  /** Takes back the last move of what is being drawn, or of the chosen spy's route. */
  #shorten() {
    if (this.#gesture && this.#isTyped) this.#moveCursor(this.#gesture.retreat());
    else if (!this.#gesture && this.route.text) this.route.submit(this.route.text.slice(0, -1));
  }

  #rename() {
    const field = input("rename");
    if (field.value === this.session.sheet.name) return;
    this.#renaming ??= this.session.change({ rename: field.value }).then(() => {
      field.value = this.session.sheet.name;
      this.#renaming = null;
    });
    return this.#renaming;
  }

  /** The file has the name and the routes that show, or the user knows that it has not. */
  async #save() {
    await this.#rename();
    if (this.#isTyped && this.#gesture?.prompt === "draw-route") await this.#gesture.finish();
    if ((await this.route.settle()) || (await ask(say("save-old-route")))) this.session.download("file");
  }

  #deleteSpy() {
    this.route.discard();
    const at = [this.route.home, this.board.pointed].find((cell) => spyAt(this.session.sheet, cell));
    this.#cancel();
    if (at) this.apply({ edit: "delete-spy", at });
  }

  #showNextStray() {
    const homes = this.session.sheet.spies.filter((spy) => spy.warning).map((spy) => spy.cells[0]);
    const next = homes[(homes.findIndex((home) => same(home, this.route.home)) + 1) % homes.length];
    this.route.choose(next);
    this.#moveCursor(next);
  }

  #askForSize() {
    find("#resize [name=width]", HTMLInputElement).value = String(this.session.sheet.width);
    find("#resize [name=height]", HTMLInputElement).value = String(this.session.sheet.height);
    find("#resize .form-error", HTMLElement).textContent = "";
    find("#resize", HTMLDialogElement).showModal();
  }

  async #resize() {
    const fields = new FormData(find("#resize-form", HTMLFormElement));
    const [width, height] = [Number(fields.get("width")), Number(fields.get("height"))];
    const answer = await this.session.change({ edit: "resize", width, height });
    if (answer?.outcome === "refused") find("#resize .form-error", HTMLElement).textContent = answer.message;
    else if (answer?.outcome !== "confirm") find("#resize", HTMLDialogElement).close();
  }

  /** @param {Painter} painter */
  #paintOverlay(painter) {
    const { pointed } = this.board;
    for (const [stroke, points] of this.#previews) stroke.preview?.(painter, points);
    if (this.#held) painter.outline(this.#held, "hint");
    if (pointed && contains(this.session.sheet, pointed)) painter.outline(pointed, "cursor");
  }
}
