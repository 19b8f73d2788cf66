// Placing squares on the board with the palette's tool.

import { ARROWS, neighbour } from "../arrows.js";
import { find, on } from "../dom.js";
import { edit, editing } from "./edits.js";

/** @type {Record<string, number>} */
const ALONG_THE_TRACK = { PageDown: 1, PageUp: -1 };

const designer = find("#designer", HTMLElement);
const repeat = find("#repeat", HTMLInputElement);
/** The square that Tab leads to. */
let current = 2;
/** The first end of a teleport, or 0. */
let firstEnd = 0;
/** The square under the pointer or in focus, or 0. */
let aimedAt = 0;

const spots = () => [...document.querySelectorAll(".spot")].filter((spot) => spot instanceof SVGElement);
const tools = () => [...document.getElementsByName("tool")].filter((it) => it instanceof HTMLInputElement);
const tool = () => tools().find((it) => it.checked) ?? tools()[0];
/** @param {HTMLElement | SVGElement | undefined} spot */
const hasRoom = (spot) => !!spot && (!("start" in spot.dataset) || "suitsAStart" in tool().dataset);
/** @param {HTMLElement | SVGElement} spot */
const numberOf = (spot) => Number(spot.dataset.at);

/** Marks the squares that the tool would change, and says what it does. */
function mark() {
  const all = spots();
  tool().checked = true;
  if (!hasRoom(all[firstEnd - 1])) firstEnd = 0;
  current = Math.min(current, all.length);
  /** @param {number} number */
  const affected = (number) => {
    const likes = all[number - 1]?.dataset.likes?.split(" ").map(Number) ?? [];
    if (!hasRoom(all[number - 1])) return [];
    return (repeat.checked ? likes : likes.slice(0, 1)).filter((like) => hasRoom(all[like - 1]));
  };
  const [aimed, held] = [affected(aimedAt), affected(firstEnd)];
  const chosen = tool().dataset;
  for (const spot of all) {
    spot.tabIndex = numberOf(spot) === current ? 0 : -1;
    spot.classList.toggle("barred", !hasRoom(spot));
    spot.classList.toggle("aimed", aimed.includes(numberOf(spot)));
    spot.classList.toggle("held", held.includes(numberOf(spot)));
    spot.querySelector("use")?.setAttribute("href", `#${chosen.symbol}`);
  }
  const hint = firstEnd ? designer.dataset.secondEnd : chosen.hint;
  const line = find("#tool-hint", HTMLElement);
  if (line.textContent !== hint) line.textContent = hint ?? "";
}

/** @param {HTMLElement | SVGElement} spot */
function use(spot) {
  const at = numberOf(spot);
  const place = { at, repeated: repeat.checked };
  const square = tool().value;
  if (!square) edit({ type: "erase", ...place });
  else if (square !== "teleport") edit({ type: "place", square, ...place });
  // The server says why a start takes no teleport.
  else if (!hasRoom(spot)) edit({ type: "link", from: at, ...place });
  else if (!firstEnd) firstEnd = at;
  else {
    if (firstEnd !== at) edit({ type: "link", from: firstEnd, ...place });
    firstEnd = 0;
  }
  current = at;
  mark();
}

/** @param {number} number */
function aim(number) {
  aimedAt = number;
  mark();
}

on("click", ".spot", use);

on("keydown", ".spot", (spot, event) => {
  const at = numberOf(spot);
  if (event.altKey || event.ctrlKey || event.metaKey) return;
  if (event.key in ARROWS) neighbour(spot, spots(), event.key)?.focus();
  else if (event.key in ALONG_THE_TRACK) {
    const all = spots();
    all.at((at - 1 + ALONG_THE_TRACK[event.key]) % all.length)?.focus();
  } else if (event.key === "Enter" || event.key === " ") {
    if (!event.repeat) use(spot);
  } else if (event.key === "Delete" || event.key === "Backspace") {
    edit({ type: "erase", at, repeated: repeat.checked });
  } else return;
  event.preventDefault();
});

on("focusin", ".spot", (spot) => {
  current = numberOf(spot);
  if (spot.matches(":focus-visible")) aim(current);
});
on("pointerover", ".spot", (spot, event) => event.pointerType === "touch" || aim(numberOf(spot)));
on("focusout", ".spot", () => aim(0));
on("pointerout", ".spot", () => aim(0));

function letGo() {
  firstEnd = 0;
  mark();
}

on("change", "[name=tool]", letGo);
document.addEventListener("keydown", (event) => event.key === "Escape" && letGo());
document.addEventListener("designer:update", () => {
  // The square that has just been shaped is the one to place.
  const shaped = editing?.group === "square" && tools().find((it) => it.value === editing?.name);
  if (shaped) shaped.checked = true;
  mark();
});
addEventListener("pageshow", mark);
mark();
