// The first minute: the way home, then the die and the pieces, one press after another.

import { find } from "./dom.js";
import { endGuide, guide } from "./guide.js";

const WAY_MS = 5000;
const LESSON_MS = 60_000;
const MOVES = 4;

const table = find("#table", HTMLElement);

/** @type {number | null} */
let began = null;
/** The position in which the lesson began, and those in which a piece was to be moved. */
let first = table.dataset.position;
let moves = new Set();

/** @param {number} part How much of the way the hand has gone. */
function onTheWayHome(part) {
  const seat = document.querySelector(".status")?.className.match(/seat-(\d)/)?.[1];
  const way = document.getElementById(`way-home-${seat}`);
  if (!(way instanceof SVGPathElement)) return null;
  const point = way.getPointAtLength(way.getTotalLength() * Math.min(part, 1));
  const { x, y } = point.matrixTransform(way.getScreenCTM() ?? undefined);
  return { x, y, glides: true };
}

function aim() {
  const elapsed = performance.now() - (began ?? performance.now());
  const isMine = "live" in table.dataset && document.querySelector(".status.mine") !== null;
  const piece = document.querySelector("#ludo-choices .menu.open > [role=button]");
  const isLearnt = moves.size >= MOVES || (moves.size > 0 && elapsed > LESSON_MS);
  if ((isLearnt && !piece) || document.querySelector(".status.over")) endGuide();
  if (!isMine) return null;
  if (began === null) [began, first] = [performance.now(), table.dataset.position];
  // It rests a moment at home. Whoever rolls meanwhile needs no more of it.
  if (elapsed < WAY_MS && first === table.dataset.position) return onTheWayHome((1.2 * elapsed) / WAY_MS);
  if (piece) moves.add(table.dataset.position);
  return piece?.querySelector("circle") ?? piece ?? document.querySelector("[data-roll], [data-choice]");
}

document.addEventListener("guide:start", () => {
  began = null;
  moves = new Set();
});
guide("ludo", aim);
