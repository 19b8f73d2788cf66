// Stepping through time: along the best path, or through the patrols alone.

import { find, on, reducedMotion } from "../../dom.js";
import { button, input, say, write } from "../controls.js";
import { clamp } from "../grid.js";

/** @import { Board } from "../board.js" */
/** @import { Session } from "../session.js" */

export class Playback {
  #isShown = false;
  #time = 0;
  /** The animation frame that is due, while it plays. */
  #frame = 0;
  #scrubber = input("scrubber");
  #speed = find("#speed", HTMLSelectElement);

  actions = {
    first: () => this.#goTo(0),
    back: () => this.arrow("<", false),
    forward: () => this.arrow(">", false),
    last: () => this.#goTo(this.#length),
    run: () => this.#run(),
    pause: () => this.#goTo(Math.ceil(this.#time)),
    toggle: () => (this.#frame ? this.#goTo(Math.ceil(this.#time)) : this.#run()),
  };

  keys = { " ": "toggle", home: "first", end: "last" };

  /**
   * @param {Session} session
   * @param {Board} board
   * @param {boolean} followsPath
   */
  constructor(session, board, followsPath) {
    this.session = session;
    this.board = board;
    this.followsPath = followsPath;
    on("input", "#scrubber", () => this.#isShown && this.#goTo(this.#scrubber.valueAsNumber, false));
  }

  get #path() {
    return this.followsPath ? this.session.sheet.path : null;
  }

  /** Without a path, time is the patrols' round, which has no end. */
  get #length() {
    return this.#path ? this.#path.length - 1 : this.session.sheet.period;
  }

  show() {
    const { sheet } = this.session;
    const path = this.#path;
    this.#isShown = true;
    if (path) this.session.reveal();
    this.board.show(sheet, {
      walk: path ?? [sheet.lady],
      path,
      leads: Boolean(path),
      shaded: this.followsPath,
      routes: !this.followsPath,
    });
    const verdict = path ? sheet.verdict : `${sheet.verdict} ${say("shaded")}`;
    write("status", this.followsPath ? verdict : say(sheet.spies.length > 0 ? "patrols" : "no-spies"));
    this.#scrubber.max = String(this.#length);
    this.#goTo(0, false);
  }

  leave() {
    this.#isShown = false;
    this.#stop();
  }

  /**
   * @param {string} move
   * @param {boolean} shifted
   */
  arrow(move, shifted) {
    if (move === "^" || move === "v") {
      const choice = this.#speed.selectedIndex + (move === "^" ? 1 : -1);
      this.#speed.selectedIndex = clamp(choice, 0, this.#speed.length - 1);
      return;
    }
    const [steps, length] = [(move === "<" ? -1 : 1) * (shifted ? 10 : 1), this.#length];
    let time = Math.round(this.#time);
    if (!this.#path && time + steps > length) time -= length * Math.ceil((time + steps) / length - 1);
    if (!this.#path && time + steps < 0) time -= length * Math.floor((time + steps) / length);
    // After wrapping round, the step starts from the same moment of another round.
    if (time !== Math.round(this.#time)) this.#goTo(time, false);
    this.#goTo(time + steps);
  }

  /** @param {number} time */
  #goTo(time, glides = true) {
    this.#stop();
    this.#setTime(clamp(time, 0, this.#length), glides);
  }

  /**
   * @param {number} time
   * @param {boolean} glides
   */
  #setTime(time, glides) {
    this.#time = time;
    this.board.setTime(reducedMotion.matches ? Math.floor(time) : time, glides);
    const step = Math.floor(time);
    this.#scrubber.value = String(step);
    const { label, total } = this.session.sheet[this.followsPath ? "pathCounter" : "roundCounter"];
    write("step", `${label} ${step} ${total}`).setAttribute("aria-live", this.#frame ? "off" : "polite");
  }

  #run() {
    if (this.#time >= this.#length) this.#goTo(0, false);
    let before = performance.now();
    /** @param {number} now */
    const advance = (now) => {
      // A tab that was hidden goes on from where it was.
      const time = this.#time + (clamp(now - before, 0, 250) / 1000) * Number(this.#speed.value);
      before = now;
      if (this.#path && time >= this.#length) return this.#goTo(this.#length, false);
      this.#frame = requestAnimationFrame(advance);
      this.#setTime(time % this.#length, false);
      this.board.paint();
    };
    this.#frame = requestAnimationFrame(advance);
    this.#swapButtons("run", "pause");
  }

  #stop() {
    cancelAnimationFrame(this.#frame);
    this.#frame = 0;
    this.#swapButtons("pause", "run");
  }

  /**
   * @param {string} old
   * @param {string} next
   */
  #swapButtons(old, next) {
    const hadFocus = document.activeElement === button(old);
    [button(old).hidden, button(next).hidden] = [true, false];
    if (hadFocus) button(next).focus();
  }
}
