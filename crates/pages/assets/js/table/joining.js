// Taking a seat, and leaving it.

import { find, on } from "../dom.js";
import { send } from "./connection.js";

const form = find("#join", HTMLFormElement);
const name = find("#join [name=name]", HTMLInputElement);
const whichSeat = find("#which-seat", HTMLElement);

const freeSeats = () => [...form.querySelectorAll("[data-sits]")];
const hasSeat = () => form.querySelector("[data-leaves]") !== null;

let wasSeated = hasSeat();
let isPutAside = wasSeated;

/** @param {boolean} aside */
function putAside(aside) {
  isPutAside = aside;
  const hasChoice = freeSeats().length > 0 || hasSeat();
  form.hidden = aside || !hasChoice;
  form.classList.toggle("seated", hasSeat());
  form.classList.toggle("full", freeSeats().length === 0);
  document.getElementById("take-seat")?.toggleAttribute("hidden", !hasChoice);
  if (form.hidden) whichSeat.hidden = true;
}

/** @param {Element} button */
async function sit(button) {
  if (await send({ type: "sit", seat: Number(button.getAttribute("data-sits")), name: name.value })) {
    form.reset();
    putAside(true);
  }
}

// Enter takes a seat only where there is no doubt which, since a seat comes with its secret card.
form.addEventListener("submit", (event) => {
  event.preventDefault();
  const typed = name.value.trim();
  const named = freeSeats().filter(
    (seat) => typed.localeCompare(seat.getAttribute("data-name") ?? "", "en", { sensitivity: "base" }) === 0,
  );
  const meant = named.length > 0 ? named : freeSeats();
  if (meant.length === 1) sit(meant[0]);
  else whichSeat.hidden = false;
});

on("click", "[data-sits]", sit);
on("click", "[data-leaves]", ({ dataset }) => send({ type: "leave", seat: Number(dataset.leaves) }));
on("click", "#watch", () => putAside(true));
on("click", "#take-seat", () => {
  putAside(!form.hidden);
  form.querySelector("button")?.focus();
});

document.addEventListener("table:update", () => {
  putAside(hasSeat() === wasSeated ? isPutAside : hasSeat());
  wasSeated = hasSeat();
});
putAside(isPutAside);
