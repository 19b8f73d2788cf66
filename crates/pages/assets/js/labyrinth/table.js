// What Labyrinth adds to a table's page: the spare, secret cards and a hint that lasts the turn.

import "./keys.js";
import { find, on } from "../dom.js";
import { focus, usesKeyboard } from "../swap.js";
import { send } from "../table/connection.js";
import { teach } from "./lesson.js";
import { settle } from "./slide.js";
import { isAdvised, laySpare } from "./spare.js";

const table = find("#table", HTMLElement);
const currentTurn = () => find(".hand", HTMLElement).dataset.turn;

let position = -1;
let turn = currentTurn();
let followsHint = false;

/** @param {boolean} shown */
function peek(shown) {
  table.classList.toggle("peeking", shown);
  // The hint marks a target, which has to stay playable while the mark is hidden.
  table.classList.toggle("hides-hint", !shown && document.getElementById("peek") !== null);
}

function presentHint() {
  // The guide has the player turn the spare.
  if (table.classList.contains("guided")) return;
  laySpare({ moved: false, hinted: true });
  if (usesKeyboard) focus(document.querySelector("[data-hinted]"));
}

teach(table);

on("click", "#peek", () => peek(!table.classList.contains("peeking")));
on("click", "#hint", () => {
  table.classList.remove("guided");
  peek(true);
  presentHint();
});
on("click", ".push", (arrow) => (followsHint = isAdvised(arrow)));

document.addEventListener("table:update", (event) => {
  if (!(event instanceof CustomEvent)) return;
  /** @type {TableUpdate} */
  const update = event.detail;
  const moved = update.position !== position;
  position = update.position;
  peek(table.classList.contains("peeking") && turn === currentTurn() && !update.replaying);
  turn = currentTurn();
  settle();
  laySpare({ moved, hinted: false });
  if (update.regions["plan-pictures"]) presentHint();
  if (moved && followsHint && document.querySelectorAll(".walk").length > 1) send({ type: "hint", position });
  if (moved) followsHint = false;
});
