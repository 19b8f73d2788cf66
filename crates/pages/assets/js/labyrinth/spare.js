// Turning the spare. The server lists the ways that it can lie, and each arrow's choice for each.

import { on } from "../dom.js";
import { preview } from "../previews.js";
import { glide } from "./slide.js";

let turning = 0;

/** @param {number} wanted */
function turnSpare(wanted) {
  const ways = [...document.querySelectorAll("[data-turning]")];
  if (ways.length === 0) return;
  turning = wanted % ways.length;
  for (const [index, way] of ways.entries()) way.toggleAttribute("hidden", index !== turning);
  for (const tile of document.querySelectorAll(".spare-tile use")) {
    tile.setAttribute("href", `#${ways[turning].getAttribute("data-turning")}`);
  }
  for (const arrow of document.querySelectorAll(".push")) {
    if (!(arrow instanceof SVGElement)) continue;
    arrow.dataset.choice = arrow.dataset.choices?.split(" ")[turning];
    arrow.dataset.preview = `after-${arrow.dataset.choice}`;
    if (arrow.matches(".previewing")) preview(arrow);
  }
}

/**
 * Lays the spare on a freshly drawn board: as a new hint wants it, or else as it lay.
 * @param {{ moved: boolean, hinted: boolean }} news
 */
export function laySpare({ moved, hinted }) {
  if (moved) turning = 0;
  const advice = hinted ? document.querySelector(".push[data-hinted]") : null;
  turnSpare(advice ? Number(advice.getAttribute("data-hinted")) : turning);
}

export function rotate() {
  if (!document.querySelector("[data-turning]")) return;
  turnSpare(turning + 1);
  glide(document.getElementById("spare"), { rotate: ["-90deg", "0deg"] });
}

/**
 * Whether playing `target` now would be just what the hint says.
 * @param {HTMLElement | SVGElement} target
 */
export function isAdvised({ dataset }) {
  const advice = document.querySelector("[data-hinted]");
  const choices = advice?.getAttribute("data-choices")?.split(" ");
  const choice =
    choices?.[Number(advice?.getAttribute("data-hinted"))] ?? advice?.getAttribute("data-choice");
  return choice === dataset.choice;
}

on("click", "[data-rotates]", rotate);
on("contextmenu", ".push", (_, event) => {
  event.preventDefault();
  rotate();
});
