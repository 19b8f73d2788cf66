// The board is one tab stop. Arrow keys move among its targets, and letters press the buttons.

import { preview } from "../previews.js";
import { rotate } from "./spare.js";

/** @type {Record<string, number[]>} */
const DIRECTIONS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
/** A target straight ahead wins over one that is nearer but off to the side. */
const SIDEWAYS_COST = 2;

/** @param {Element} target */
function middle(target) {
  const { x, y, width, height } = (target.querySelector("rect") ?? target).getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}

/**
 * @param {Element} from
 * @param {number[]} direction
 */
function neighbour(from, [right, down]) {
  const [fromX, fromY] = middle(from);
  const rated = [...document.querySelectorAll(".target")].flatMap((target) => {
    const [x, y] = middle(target);
    const ahead = (x - fromX) * right + (y - fromY) * down;
    const aside = Math.abs((x - fromX) * down + (y - fromY) * right);
    return ahead > 2 ? [{ target, cost: ahead + SIDEWAYS_COST * aside }] : [];
  });
  return rated.sort((one, other) => one.cost - other.cost)[0]?.target;
}

/** @param {Element | null | undefined} target */
export function focusTarget(target) {
  if (!(target instanceof SVGElement)) return;
  document.querySelector(".target[tabindex='0']")?.setAttribute("tabindex", "-1");
  target.tabIndex = 0;
  target.focus();
}

/** @type {Record<string, () => void>} */
const SHORTCUTS = {
  r: rotate,
  h: () => document.getElementById("hint")?.click(),
  c: () => document.getElementById("peek")?.click(),
  escape: () => {
    const button = document.getElementById("rotate") ?? document.getElementById("stay");
    if (document.activeElement?.matches(".target")) button?.focus();
    preview(null);
  },
};

document.addEventListener("keydown", (event) => {
  const from = document.activeElement;
  if (event.ctrlKey || event.metaKey || event.altKey || from?.closest("input, select, dialog, .log")) return;
  const direction = DIRECTIONS[event.key];
  if (!direction) return SHORTCUTS[event.key.toLowerCase()]?.();
  const first = document.querySelector(".target[tabindex='0']");
  if (!first) return;
  event.preventDefault();
  focusTarget(from?.matches(".target") ? neighbour(from, direction) : first);
});
