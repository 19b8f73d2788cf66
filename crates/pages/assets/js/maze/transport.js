// The clock behind the scrubber, the speed and the buttons that step through time.

import { find, on, reducedMotion } from "../dom.js";
import { button, input, write } from "./controls.js";
import { clamp } from "./grid.js";

/**
 * @typedef {object} Span
 * @property {number} length
 * @property {StepCounter} counter
 * @property {boolean} [loops] Time goes round, and has no end.
 * @property {number} [pace] How many times faster than the chosen speed it runs.
 */

export class Transport {
  /** @type {Span | null} */
  #span = null;
  #time = 0;
  /** The animation frame that is due, while it plays. */
  #frame = 0;
  #scrubber = input("scrubber");
  #speed = find("#speed", HTMLSelectElement);
  #show;
  #paint;

  /** @type {Record<string, () => void>} */
  actions = {
    first: () => this.#goTo(0),
    back: () => this.arrow("<", false),
    forward: () => this.arrow(">", false),
    last: () => this.#goTo(this.#length),
    run: () => this.#run(),
    pause: () => this.#goTo(Math.ceil(this.#time)),
    toggle: () => (this.#frame ? this.#goTo(Math.ceil(this.#time)) : this.#run()),
  };

  /** @type {Record<string, string>} */
  keys = { " ": "toggle", home: "first", end: "last" };

  /**
   * @param {(time: number, glides: boolean) => void} show
   * @param {() => void} paint Called within each animation frame.
   */
  constructor(show, paint) {
    this.#show = show;
    this.#paint = paint;
    on("input", "#scrubber", () => this.#span && this.#goTo(this.#scrubber.valueAsNumber, false));
  }

  get #length() {
    return this.#span?.length ?? 0;
  }

  /** @param {Span} span */
  begin(span, time = 0) {
    this.#span = span;
    this.#scrubber.max = String(span.length);
    this.#goTo(time, false);
  }

  leave() {
    this.#span = null;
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
    const loops = this.#span?.loops;
    let time = Math.round(this.#time);
    if (loops && time + steps > length) time -= length * Math.ceil((time + steps) / length - 1);
    if (loops && time + steps < 0) time -= length * Math.floor((time + steps) / length);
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
    if (!this.#span) return;
    this.#time = time;
    const step = Math.floor(time);
    this.#show(reducedMotion.matches ? step : time, glides);
    this.#scrubber.value = String(step);
    const { label, total } = this.#span.counter;
    write("step", `${label} ${step} ${total}`).setAttribute("aria-live", this.#frame ? "off" : "polite");
  }

  #run() {
    if (this.#time >= this.#length) this.#goTo(0, false);
    let before = performance.now();
    /** @param {number} now */
    const advance = (now) => {
      const speed = Number(this.#speed.value) * (this.#span?.pace ?? 1);
      // A tab that was hidden goes on from where it was.
      const time = this.#time + (clamp(now - before, 0, 250) / 1000) * speed;
      before = now;
      if (!this.#span?.loops && time >= this.#length) return this.#goTo(this.#length, false);
      this.#frame = requestAnimationFrame(advance);
      this.#setTime(time % this.#length, false);
      this.#paint();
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
