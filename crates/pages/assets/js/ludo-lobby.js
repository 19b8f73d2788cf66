// The lobby shows one choice of rules at a time, and what is folded away never counts.

import { find, on } from "./dom.js";

const pasted = find(".own-rules textarea", HTMLTextAreaElement);
const presets = [...document.querySelectorAll("input")].filter(({ name }) => name === "preset");
let picked = presets.find(({ checked }) => checked) ?? presets[0];

/** @param {Element} field */
const isFolded = (field) => field.closest("details:not([open])") !== null;

function settle() {
  pasted.disabled = isFolded(pasted);
  if (isFolded(picked)) picked = presets[0];
  picked.checked = pasted.disabled || pasted.value.trim() === "";
}

on("change", "[name=preset]", (input) => {
  picked = presets.find((preset) => preset === input) ?? picked;
  pasted.closest("details")?.removeAttribute("open");
  settle();
});
pasted.addEventListener("input", settle);
document.addEventListener("toggle", settle, true);
// Going back refills a form with no event of its own.
addEventListener("pageshow", () => {
  picked = presets.find(({ checked }) => checked) ?? picked;
  settle();
});
