// A move may take several answers: which piece, which square, which upgrade. The server draws a
// menu for each question, and this shows one at a time.

import { find, hit, on } from "./dom.js";
import { frameQuestion } from "./ludo-zoom.js";
import { preview } from "./previews.js";
import { focus } from "./swap.js";

const table = find("#table", HTMLElement);

/** @type {{ line: Element, text: string } | null} */
let instruction = null;

/**
 * Puts a question in the status line, or without one brings back what the server wrote there.
 * @param {string} [question]
 */
function ask(question) {
  if (instruction) instruction.line.textContent = instruction.text;
  const line = question ? document.querySelector("#status p > span") : null;
  instruction = line && { line, text: line.textContent ?? "" };
  if (line && question) line.textContent = question;
  table.classList.toggle("asking", Boolean(question));
}

const showPreview = () => table.classList.toggle("imagining", table.querySelector(".shown") !== null);
document.addEventListener("preview", showPreview);

/** @type {string | undefined} */
let framed;
document.addEventListener("table:update", (event) => {
  // A new status may be in the same element.
  if (/** @type {CustomEvent<TableUpdate>} */ (event).detail.regions.status) instruction = null;
  if (!document.querySelector("#ludo-choices .menu[id].open")) ask();
  showPreview();
  const { position } = table.dataset;
  if (position !== framed) frameQuestion();
  framed = position;
});

/**
 * @param {Element | null} menu
 * @param {boolean} byKeyboard
 */
function open(menu, byKeyboard) {
  if (!menu || menu.classList.contains("open")) return;
  for (const other of document.querySelectorAll("#ludo-choices .menu")) {
    other.classList.toggle("open", other === menu);
  }
  preview(null);
  ask(menu instanceof SVGElement && menu.id ? menu.dataset.asks : undefined);
  frameQuestion();
  if (byKeyboard) focus(menu.querySelector("[role=button]"));
}

const firstMenu = () => document.querySelector("#ludo-choices .menu");

on("click", "#ludo-view > svg", (_, event) => {
  const answer = hit(event, ".answer");
  if (!answer) open(firstMenu(), false);
  else if (answer.dataset.menu) open(document.getElementById(answer.dataset.menu), event.detail === 0);
});

on("keydown", "#ludo-choices", (_, event) => {
  if (event.key === "Escape") open(firstMenu(), true);
  const step = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 }[event.key];
  if (!step) return;
  const answers = [...document.querySelectorAll("#ludo-choices .open > [role=button]")];
  focus(answers.at((answers.findIndex((answer) => answer.matches(":focus")) + step) % answers.length));
  event.preventDefault();
});

// While nothing has the focus, as on a fresh page, Enter and Space roll or lead to the first move.
on("keydown", "body", (body, event) => {
  if (event.target !== body || event.repeat || !["Enter", " "].includes(event.key)) return;
  event.preventDefault();
  const die = document.querySelector("[data-roll]");
  focus(die ?? document.querySelector(".open [data-first]"));
  if (die instanceof HTMLElement) die.click();
});
