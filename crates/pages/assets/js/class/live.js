// Keeps the class's lists up to date. The part with data-follows says where to ask.

import { follow } from "../follow.js";

const address = () => document.querySelector("[data-follows]")?.getAttribute("data-follows");

/** A board that is handed in while the teacher's form is open joins its list of rules. */
function offerNewBoards() {
  const list = document.querySelector("#rules[data-takes-boards]");
  for (const board of document.querySelectorAll("[data-board]")) {
    const key = board.getAttribute("data-board") ?? "";
    if (list && !list.querySelector(`[value="${key}"]`)) list.append(new Option(board.textContent, key));
  }
}

follow(address() ?? "", () => Boolean(address()), { periodMs: 1500, finish: offerNewBoards });
