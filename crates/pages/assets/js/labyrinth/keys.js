// The board is one tab stop. Arrow keys move among its targets, and letters press the buttons.

import { ARROWS, neighbour } from "../arrows.js";
import { on } from "../dom.js";
import { preview } from "../previews.js";
import { focus } from "../swap.js";
import { rotate } from "./spare.js";

on("focusin", ".target", (target) => {
  document.querySelector(".target[tabindex='0']")?.setAttribute("tabindex", "-1");
  target.tabIndex = 0;
});

/** @type {Record<string, () => void>} */
const SHORTCUTS = {
  r: rotate,
  h: () => document.getElementById("hint")?.click(),
  c: () => document.getElementById("peek")?.click(),
  escape: () => {
    const button = document.getElementById("rotate") ?? document.getElementById("stay");
    if (document.activeElement?.matches(".target")) button?.focus();
    preview(null);
  },
};

document.addEventListener("keydown", (event) => {
  const from = document.activeElement;
  if (event.ctrlKey || event.metaKey || event.altKey || from?.closest("input, select, dialog, .log")) return;
  if (!(event.key in ARROWS)) return SHORTCUTS[event.key.toLowerCase()]?.();
  const first = document.querySelector(".target[tabindex='0']");
  if (!first) return;
  event.preventDefault();
  focus(from?.matches(".target") ? neighbour(from, document.querySelectorAll(".target"), event.key) : first);
});
