// A board whose squares are too small for a finger can be enlarged, and then scrolls. It does so
// by itself while a piece asks which square to go to.

import { find, reducedMotion } from "./dom.js";

/** Pixels from square to square. */
const TOO_SMALL = 31;
const COMFORTABLE = 46;
/** The board's own units from square to square. */
const STEP = 100;

const view = find("#ludo-view", HTMLElement);
const board = find("#ludo-view > svg", SVGSVGElement);
const button = find("#ludo-zoom", HTMLButtonElement);
let wanted = 1;

const fittedStep = () => (Math.min(view.offsetWidth, view.offsetHeight) * STEP) / board.viewBox.baseVal.width;
const largest = () => Math.max(COMFORTABLE / fittedStep(), 1);

/** @param {number} zoom */
function enlarge(zoom) {
  // Even a first "1" would have the whole board styled anew.
  view.style.setProperty("--zoom", zoom > 1 ? String(zoom) : "");
  view.classList.toggle("zoomed", zoom > 1);
  view.tabIndex = zoom > 1 ? 0 : -1;
  button.setAttribute("aria-pressed", String(zoom > 1));
}

/**
 * @param {Element | null} shape
 * @param {ScrollBehavior} [behavior]
 */
function centre(shape, behavior) {
  const [box, frame] = [(shape ?? board).getBoundingClientRect(), view.getBoundingClientRect()];
  const left = box.x + box.width / 2 - frame.x - frame.width / 2;
  view.scrollBy({ left, top: box.y + box.height / 2 - frame.y - frame.height / 2, behavior });
}

/** Where the play is: at a piece to move, or at the one that has just moved. */
const action = () => board.querySelector(".open [data-first]") ?? board.querySelector("#ludo-last .arrival");

/** Shows the open question's squares large enough to pick, or else what the player last asked for. */
export function frameQuestion() {
  const menu = board.querySelector(".menu.open[data-asks]");
  if (menu instanceof SVGGElement && !button.hidden) {
    const { width, height } = menu.getBBox();
    const filling = board.viewBox.baseVal.width / (Math.max(width, height) + STEP / 2);
    enlarge(Math.max(Math.min(filling, largest()), wanted));
    centre(menu);
  } else {
    enlarge(wanted);
    if (wanted > 1) centre(action(), reducedMotion.matches ? "auto" : "smooth");
  }
}

button.addEventListener("click", () => {
  wanted = view.classList.contains("zoomed") ? 1 : largest();
  enlarge(wanted);
  centre(action());
});

new ResizeObserver(() => {
  button.hidden = fittedStep() >= TOO_SMALL;
  if (wanted > 1) wanted = button.hidden ? 1 : largest();
  frameQuestion();
}).observe(view, { box: "border-box" });
