// A move may take several answers: which piece, which square, which upgrade. The server draws a
// menu for each question, and this shows one at a time.

import { hit, on } from "./dom.js";
import { preview } from "./previews.js";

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
}

document.addEventListener("table:update", () => {
  if (!document.querySelector("#ludo-choices .menu[id].open")) ask();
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
  const first = menu.querySelector("[role=button]");
  if (byKeyboard && first instanceof SVGElement) first.focus();
}

const firstMenu = () => document.querySelector("#ludo-choices .menu");

on("click", ".stage > .ludo-board", (_, event) => {
  const answer = hit(event, ".answer");
  if (!answer) open(firstMenu(), false);
  else if (answer.dataset.menu) open(document.getElementById(answer.dataset.menu), event.detail === 0);
});

on("keydown", "#ludo-choices", (_, event) => {
  if (event.key === "Escape") open(firstMenu(), true);
  const step = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 }[event.key];
  if (!step) return;
  const answers = [...document.querySelectorAll("#ludo-choices .open > [role=button]")];
  const next = answers.at((answers.findIndex((answer) => answer.matches(":focus")) + step) % answers.length);
  if (next instanceof SVGElement) next.focus();
  event.preventDefault();
});
