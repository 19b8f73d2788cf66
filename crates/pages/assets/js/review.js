// The review's graph and slider choose the step that the board shows.

import { find, on, reducedMotion } from "./dom.js";
import { queue } from "./queue.js";
import { request } from "./requests.js";
import { partsOf, swap } from "./swap.js";

const slider = find("#step", HTMLInputElement);
const graph = find("#graph", SVGSVGElement);
const frame = find("#frame", HTMLElement);
const last = Number(slider.max);
const { lang } = document.documentElement;
const readouts = [...document.querySelectorAll("[data-series]")].map((element) => ({
  element,
  values: (element.getAttribute("data-series") ?? "").split(" ").map(Number),
}));

/** @param {number} step */
function point(step) {
  slider.value = String(step);
  for (const end of ["x1", "x2"]) {
    find("#graph-cursor", SVGElement).setAttribute(end, `${(100 * step) / Math.max(last, 1)}%`);
  }
  for (const { element, values } of readouts) {
    element.textContent = element.hasAttribute("data-percent")
      ? (values[step] / 100).toLocaleString(lang, { style: "percent" })
      : String(values[step]);
  }
}

let waiting = 0;
const enqueue = queue((count) => (waiting = count));

/** @param {number} step */
function seek(step) {
  point(Math.max(0, Math.min(Math.round(step), last)));
  // The request that waits will ask for wherever the slider is by then.
  if (waiting > 1) return;
  enqueue(async () => {
    if (frame.dataset.step === slider.value) return;
    try {
      swap(partsOf(await (await request(slider.dataset.frames + slider.value)).text()));
    } catch (error) {
      point(Number(frame.dataset.step));
      throw error;
    }
  });
}

/** @param {PointerEvent} event */
function scrub({ x }) {
  const { left, width } = find("#graph .level", SVGElement).getBoundingClientRect();
  seek(((x - left) / width) * last);
}

graph.addEventListener("pointerdown", (event) => {
  graph.setPointerCapture(event.pointerId);
  scrub(event);
});
graph.addEventListener("pointermove", (event) => {
  if (graph.hasPointerCapture(event.pointerId)) scrub(event);
});
on("input", "#step", () => seek(slider.valueAsNumber));
on("click", "#earlier", () => seek(slider.valueAsNumber - 1));
on("click", "#later", () => seek(slider.valueAsNumber + 1));
on("click", "[data-seeks]", ({ dataset }) => {
  seek(Number(dataset.seeks));
  slider.focus({ preventScroll: true });
  frame.scrollIntoView({ behavior: reducedMotion.matches ? "auto" : "smooth" });
});
