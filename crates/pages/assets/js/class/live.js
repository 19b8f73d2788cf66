// Keeps the class's lists up to date. The part with data-follows says where to ask.

import { on } from "../dom.js";
import { follow } from "../follow.js";
import { queue } from "../queue.js";
import { request } from "../requests.js";
import { partsOf, swap } from "../swap.js";

const enqueue = queue();
const address = () => document.querySelector("[data-follows]")?.getAttribute("data-follows");

/** A board that is handed in while the teacher's form is open joins its list of rules. */
function offerNewBoards() {
  const list = document.querySelector("#rules[data-takes-boards]");
  for (const board of document.querySelectorAll("[data-board]")) {
    const key = board.getAttribute("data-board") ?? "";
    if (list && !list.querySelector(`[value="${key}"]`)) list.append(new Option(board.textContent, key));
  }
}

on("change", "[data-terms] select", (select) => {
  const form = select.closest("form");
  if (!form) return;
  const query = new URLSearchParams(
    [...form.querySelectorAll("select")].map(({ name, value }) => [name, value]),
  );
  enqueue(async () => swap(partsOf(await (await request(`${form.dataset.terms}?${query}`)).text())));
});

follow(address() ?? "", () => Boolean(address()), { periodMs: 1500, finish: offerNewBoards });
