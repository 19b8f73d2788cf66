// The first minute: the card, its treasure, and then the hint's turn, one press after another.

import { endGuide, guide } from "../guide.js";
import { send } from "../table/connection.js";
import { isAdvised } from "./spare.js";

const TURNS = 3;
const GLANCE_MS = 1500;

/** @param {string} selector */
const shown = (selector) =>
  [...document.querySelectorAll(selector)].find((element) => element.getClientRects().length > 0) ?? null;

/** @param {HTMLElement} table */
export function teach(table) {
  /** @type {Set<string | null | undefined>} */
  let turns = new Set();
  let since = 0;
  let lastWasMine = false;
  let asked = Number.NaN;

  function aim() {
    const turn = document.querySelector(".hand")?.getAttribute("data-turn");
    const isMine = "live" in table.dataset && document.querySelector(".status.mine") !== null;
    const hasCollected = lastWasMine && !isMine && table.querySelector("#prize");
    const isNew = isMine && !turns.has(turn);
    if (hasCollected || (isNew && turns.size >= TURNS) || document.querySelector(".status.over")) {
      endGuide();
      return null;
    }
    lastWasMine = isMine;
    if (!isMine) return null;
    if (isNew || shown("#peek .cover")) since = performance.now();
    turns.add(turn);
    if (document.querySelector(".status[data-forced]")) return shown("#stay");
    const position = Number(table.dataset.position);
    if (asked !== position) send({ type: "hint", position });
    asked = position;
    return shown("#peek .cover") ?? glance() ?? press();
  }

  /** Matches the card to its treasure, without a tap. */
  function glance() {
    const selector = [".hand .face", ".sought"][Math.floor((performance.now() - since) / GLANCE_MS)];
    const box = selector && shown(".push") && shown(selector)?.getBoundingClientRect();
    return box ? { x: box.x + box.width / 2, y: box.y + box.height * 0.7, glides: true } : null;
  }

  function press() {
    const advised = document.querySelector("[data-hinted]");
    if (advised instanceof SVGElement) return isAdvised(advised) ? advised : shown("#rotate");
    // The hint has come, and knows no way.
    return document.querySelector(".plan") && shown(".target");
  }

  document.addEventListener("guide:start", () => {
    turns = new Set();
    table.classList.add("guided");
  });
  document.addEventListener("guide:end", () => table.classList.remove("guided"));
  guide("labyrinth", aim);
}
