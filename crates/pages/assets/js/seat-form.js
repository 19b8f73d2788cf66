// A new game's seats: which rows are empty, how many the rules allow, what each player will look like,
// and the level that the computers play at.

import { find, on } from "./dom.js";

const seats = () =>
  [...document.querySelectorAll(".seat-form select")].filter((it) => it instanceof HTMLSelectElement);
const levels = () =>
  [...document.querySelectorAll("[name=level]")].filter((it) => it instanceof HTMLInputElement);
/** @param {HTMLSelectElement} seat */
const isComputer = (seat) => seat.value.startsWith("computer:");

/** Shows each row's name and pawn as the table will. */
function preview() {
  const { own, colours: colourNames = "" } = find(".seat-form", HTMLElement).dataset;
  const people = [...find("#household-names", HTMLDataListElement).options];
  const rows = seats().map((seat, row) => {
    const field = find(`.seat-form [name=name${row}]`, HTMLInputElement);
    field.disabled = seat.value.startsWith("member:");
    if (field.disabled) field.value = "";
    const typed = seat.value === "here" ? field.value.trim() : "";
    return { seat, field, name: seat.selectedOptions[0]?.dataset.name ?? typed };
  });
  /** @type {(one: string, other: string) => boolean} */
  const areSame = (one, other) => one.localeCompare(other, "en", { sensitivity: "accent" }) === 0;
  const unnamed = rows.find(({ seat, name }) => seat.value === "here" && !name);
  if (own && unnamed && !rows.some(({ name }) => areSame(name, own))) unnamed.name = own;

  const wishes = rows.map(({ seat, name }) =>
    Number(people.find(({ value }) => !isComputer(seat) && areSame(value, name))?.dataset.pawn),
  );
  const names = colourNames.split(",");
  const colours = [...names.keys()];
  for (const [row, wish] of wishes.entries()) {
    const holder = colours.indexOf(wish);
    if (holder >= 0 && wishes[holder] !== wish) [colours[row], colours[holder]] = [wish, colours[row]];
  }
  for (const [row, { field, name }] of rows.entries()) {
    field.placeholder = name || names[colours[row]];
    for (const pawn of document.querySelectorAll(`[data-row="${row}"] .pawn`)) {
      pawn.setAttribute("class", `pawn seat-${colours[row]}`);
      pawn.firstElementChild?.setAttribute("href", `#seats-pawn-${colours[row]}`);
    }
  }
}

function followSeats() {
  preview();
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

/** Offers only the seats and head starts for which the chosen rules have room. */
function followRules() {
  const chosen = document.querySelector("[data-room]:checked");
  /** By the number of players, the largest head start, or null if so many cannot play. @type {(number | null)[]} */
  const room = JSON.parse(chosen?.getAttribute("data-room") ?? "[]");
  const most = chosen ? room.findLastIndex((headStart) => headStart !== null) : seats().length;
  let players = 0;
  for (const [row, seat] of seats().entries()) {
    // It is not sent, and comes back as it was under other rules.
    seat.disabled = players >= most;
    for (const part of document.querySelectorAll(`[data-row="${row}"]`)) {
      part.toggleAttribute("hidden", seat.disabled);
    }
    if (!seat.disabled && seat.value !== "none") players++;
  }
  const largest = room[players] ?? Number.POSITIVE_INFINITY;
  for (const select of document.querySelectorAll(".head-starts select")) {
    if (!(select instanceof HTMLSelectElement)) continue;
    select.selectedIndex = Math.min(select.selectedIndex, largest);
    for (const option of select.options) option.hidden = option.disabled = option.index > largest;
  }
  const note = find("#room", HTMLElement);
  note.textContent = chosen?.getAttribute("data-room-note") ?? "";
  note.hidden = note.textContent === "";
  find(".new-game button.primary", HTMLButtonElement).disabled = room[players] === null;
}

on("change", ".seat-form select", followSeats);
on("input", ".seat-form input", preview);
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
// After a game's own script, which may change the chosen rules.
for (const type of ["change", "input", "pageshow"]) addEventListener(type, followRules);
document.addEventListener("toggle", followRules, true);
