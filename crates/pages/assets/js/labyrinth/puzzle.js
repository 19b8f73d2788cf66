// A move in a puzzle leads to a new address. Its page is swapped in, so that the move can animate.

import "./keys.js";
import { on } from "../dom.js";
import { ask, toast } from "../messages.js";
import { messageOf, request, showAddress } from "../requests.js";
import { partsOf, swap } from "../swap.js";
import { play } from "../timeline.js";
import { settle } from "./slide.js";
import { isAdvised, laySpare } from "./spare.js";

const BEAT_MS = 170;

let asking = false;

/**
 * @param {string} address
 * @param {boolean} animates
 */
async function go(address, animates) {
  if (asking) return;
  asking = true;
  try {
    const page = await (await request(address)).text();
    const { puzzle, ...regions } = partsOf(page, "#puzzle, #status, #stage, #controls, #toolbox, #company");
    showAddress(address);
    const finish = () => {
      if (animates) play(JSON.parse(puzzle.getAttribute("data-timeline") ?? ""), BEAT_MS);
      settle();
      laySpare({ moved: true, hinted: true });
    };
    swap(regions, { anew: true, finish, next });
  } catch (error) {
    toast(messageOf(error));
  }
  asking = false;
}

/** @param {Element | null} twin */
const next = (twin) => [
  twin?.id === "undo" ? twin : document.querySelector("[data-hinted]"),
  document.querySelector("[data-first]"),
];

on("click", "[data-goes]", async ({ dataset }) => {
  if (!dataset.asks || (await ask(dataset.asks))) go(dataset.goes ?? "", false);
});
on("click", "[data-choice]", (target) => {
  const address = new URL(location.href);
  const earlier = address.searchParams.get("moves");
  address.searchParams.set("moves", [earlier, target.dataset.choice].filter(Boolean).join("."));
  if (!isAdvised(target)) address.searchParams.delete("solution");
  go(address.href, true);
});

laySpare({ moved: true, hinted: true });
