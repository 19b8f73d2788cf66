// Mouse, pen and fingers on the board: the mode's own gestures, or else panning and zooming.

import { clamp, same, towards } from "./grid.js";

/** @import { Board } from "./board.js" */
/** @import { Gesture, Mode } from "./main.js" */

/** How far a tap may slip, and how far a swipe has to go, in CSS pixels. */
const SLIP = 8;
const SWIPE = 24;

/** @type {(a: Cell, b: Cell) => number} */
const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

/**
 * @param {Board} board
 * @param {() => Pick<Mode, "arrow" | "press" | "swipes" | "tap">} mode
 */
export function watchPointers(board, mode) {
  const { element, camera } = board;
  /** @type {Map<number, Cell>} */
  const pointers = new Map();
  /** @type {{start: Cell, kind: "tap" | "swipe" | "pan" | "spent", gesture?: Gesture | null} | null} */
  let drag = null;
  let holdsSpace = false;

  /** @param {KeyboardEvent | FocusEvent} event */
  function watchSpace(event) {
    if (!("key" in event) || event.key === " ") holdsSpace = event.type === "keydown";
  }
  for (const name of /** @type {const} */ (["keydown", "keyup", "blur"])) addEventListener(name, watchSpace);

  /** @param {MouseEvent} event */
  function pointOf({ clientX, clientY }) {
    const { left, top } = element.getBoundingClientRect();
    return { x: (clientX - left) * devicePixelRatio, y: (clientY - top) * devicePixelRatio };
  }

  element.addEventListener("pointerdown", (event) => {
    const start = pointOf(event);
    element.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, start);
    if (pointers.size > 1 || event.button === 1 || holdsSpace) {
      drag?.gesture?.cancel();
      drag = { start, kind: "pan" };
      return;
    }
    board.point(camera.cellAt(start));
    const gesture = mode().press?.(camera.cellAt(start), event.button === 2);
    // Where part of the maze is out of sight, a drag looks around and never costs a step.
    const kind = event.pointerType === "touch" && mode().swipes && camera.showsAll ? "swipe" : "tap";
    drag = { start, kind: event.button === 2 ? "pan" : kind, gesture };
  });

  element.addEventListener("pointermove", (event) => {
    const [point, last] = [pointOf(event), pointers.get(event.pointerId)];
    if (!drag || !last) return board.point(camera.cellAt(point));
    const other = [...pointers].find(([id]) => id !== event.pointerId)?.[1];
    pointers.set(event.pointerId, point);
    if (other) {
      camera.pan((point.x - last.x) / 2, (point.y - last.y) / 2);
      const middle = { x: (point.x + other.x) / 2, y: (point.y + other.y) / 2 };
      camera.zoom(distance(point, other) / Math.max(distance(last, other), 1), middle);
    } else if (drag.gesture) {
      // A fast curve keeps its shape only with the points between two frames.
      for (const part of [...(event.getCoalescedEvents?.() ?? []), event]) {
        const cell = camera.cellAt(pointOf(part));
        if (!same(cell, board.pointed)) drag.gesture.extend(cell);
        board.point(cell);
      }
    } else if (drag.kind === "pan") {
      camera.pan(point.x - last.x, point.y - last.y);
    } else if (drag.kind === "tap" && distance(point, drag.start) > SLIP * devicePixelRatio) {
      drag.kind = "pan";
      camera.pan(point.x - drag.start.x, point.y - drag.start.y);
    } else if (drag.kind === "swipe" && distance(point, drag.start) > SWIPE * devicePixelRatio) {
      drag.kind = "spent";
      mode().arrow(towards(drag.start, point), false);
    }
  });

  /** @param {PointerEvent} event */
  function release(event) {
    if (!pointers.delete(event.pointerId) || !drag || pointers.size > 0) return;
    if (event.type === "pointercancel") drag.gesture?.cancel();
    else if (drag.gesture) drag.gesture.finish();
    else if (drag.kind === "tap" || drag.kind === "swipe") mode().tap?.(camera.cellAt(drag.start));
    drag = null;
  }
  element.addEventListener("pointerup", release);
  element.addEventListener("pointercancel", release);
  element.addEventListener("pointerleave", (event) => event.pointerType !== "touch" && board.point(null));
  // Chromium takes a fast swipe for a fling even here, and spends the next tap on stopping it.
  element.addEventListener("touchmove", (event) => event.preventDefault(), { passive: false });
  element.addEventListener("contextmenu", (event) => event.preventDefault());

  element.addEventListener(
    "wheel",
    (event) => {
      event.preventDefault();
      // A pinch on a touchpad comes as a wheel with Ctrl, in small amounts.
      const turn = event.deltaY * (event.deltaMode === 0 ? 1 : 30) * (event.ctrlKey ? 4 : 1);
      camera.zoom(Math.exp(-clamp(turn, -200, 200) / 450), pointOf(event));
    },
    { passive: false },
  );
}
