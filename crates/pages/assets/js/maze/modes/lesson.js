// The guided first minute: the hand leads her through the first mazes and past a first spy.

import { endGuide, guide, isGuiding } from "../../guide.js";
import { tabStorage } from "../../storage.js";
import { button, root } from "../controls.js";

/** @import { Board } from "../board.js" */

/** Enough for the first mazes of the journey, and too few to give a long one away. */
const MOST_STEPS = 45;
const STEPS = "podhradi-guided-steps";

export class Lesson {
  /** Where the hand points: her next cell, a button, or nowhere. @type {Cell | Element | null} */
  #target = null;
  #hasArrived = false;

  /**
   * @param {Board} board
   * @param {() => void} onChange Called when the lesson begins again, or is skipped.
   */
  constructor(board, onChange) {
    this.board = board;
    guide("maze", () => this.#aim(), "journey" in root.dataset);
    document.addEventListener("guide:start", () => {
      this.#hasArrived = false;
      tabStorage.set(STEPS, "0");
      onChange();
    });
    document.addEventListener("guide:end", () => this.#target && onChange());
  }

  /** A second walk through the same maze is left to the player, so that it can earn three stars. */
  get leads() {
    return isGuiding() && !this.#hasArrived;
  }

  /**
   * @param {Walk} walk
   * @param {Cell | null} next Where the hint leads.
   * @param {boolean} hasStepped
   */
  follow(walk, next, hasStepped) {
    this.pause();
    if (!this.leads) return;
    this.#hasArrived = walk.arrived;
    const steps = Number(tabStorage.get(STEPS)) + Number(hasStepped);
    tabStorage.set(STEPS, String(steps));
    const hasPassedSpies = walk.arrived && this.board.sheet.spies.some(({ route }) => route);
    if (hasPassedSpies || steps > MOST_STEPS) endGuide();
    else if (walk.arrived) this.#target = document.querySelector("#victory a");
    else if (walk.best) this.#target = next ?? button("take-back");
  }

  pause() {
    this.#target = null;
  }

  #aim() {
    const { camera, element } = this.board;
    if (!this.#target || this.#target instanceof Element) return this.#target;
    if (!camera.sees(this.#target, 0)) return null;
    const [{ x, y }, { left, top }] = [camera.middle(this.#target), element.getBoundingClientRect()];
    return { x: left + x / devicePixelRatio, y: top + y / devicePixelRatio };
  }
}
