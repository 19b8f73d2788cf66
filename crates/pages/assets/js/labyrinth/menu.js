// Picking a rule set fills in its usual options, and locks the size if it fixes that.

import { find, on } from "../dom.js";

/** @param {string[]} names The fields to fill. */
function follow(names) {
  const rules = find("[name=rules]:checked", HTMLInputElement);
  for (const name of names) find(`[name=${name}]`, HTMLSelectElement).value = rules.dataset[name] ?? "";
  find("[name=size]", HTMLSelectElement).disabled = "fixed" in rules.dataset;
  for (const text of document.querySelectorAll("p[data-about]")) {
    text.toggleAttribute("hidden", text.getAttribute("data-about") !== rules.value);
  }
}

on("change", "[name=rules]", () => follow(["size", "treasures", "cards"]));
// A browser may bring back the fields as they were before a reload.
addEventListener("pageshow", () => follow([]));
