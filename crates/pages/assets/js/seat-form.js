// A new game's seats: which rows are empty, and the level that the computers play at.

import { on } from "./dom.js";

const seats = () =>
  [...document.querySelectorAll(".seat-form select")].filter((it) => it instanceof HTMLSelectElement);
const levels = () =>
  [...document.querySelectorAll("[name=level]")].filter((it) => it instanceof HTMLInputElement);
/** @param {HTMLSelectElement} seat */
const isComputer = (seat) => seat.value.startsWith("computer:");

function followSeats() {
  for (const [row, seat] of seats().entries()) {
    for (const part of document.querySelectorAll(`[data-row="${row}"]`)) {
      part.classList.toggle("nobody", seat.value === "none");
    }
  }
  const computers = seats().filter(isComputer);
  for (const level of levels()) {
    level.checked = computers.length > 0 && computers.every((seat) => seat.value === level.value);
  }
}

on("change", ".seat-form select", followSeats);
on("change", "[name=level]", (level) => {
  const computers = seats().filter(isComputer);
  const empty = seats().filter((seat) => seat.value === "none");
  for (const seat of computers.length > 0 ? computers : empty.slice(0, 1)) {
    seat.value = level.getAttribute("value") ?? "";
  }
  followSeats();
});
// A browser may bring back the fields as they were before a reload.
addEventListener("pageshow", followSeats);
