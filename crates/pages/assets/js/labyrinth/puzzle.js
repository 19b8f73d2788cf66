// A move in a puzzle leads to a new address. Its page is swapped in, so that the move can animate.

import { find, on } from "../dom.js";
import { toast } from "../messages.js";
import { messageOf, request } from "../requests.js";
import { play } from "../timeline.js";
import { focusTarget } from "./keys.js";
import { settle } from "./slide.js";
import { isAdvised, laySpare } from "./spare.js";

const BEAT_MS = 170;
const REGIONS = ["#status", ".stage", "#controls", ".toolbox"];

let asking = false;

/**
 * @param {string} address
 * @param {boolean} animates
 */
async function go(address, animates) {
  if (asking) return;
  asking = true;
  try {
    const response = await request(address);
    const page = new DOMParser().parseFromString(await response.text(), "text/html");
    const focused = document.querySelector(":focus-visible");
    history.replaceState(null, "", address);
    for (const region of REGIONS) {
      find(region, HTMLElement).replaceChildren(...(page.querySelector(region)?.childNodes ?? []));
    }
    if (animates) play(JSON.parse(page.getElementById("puzzle")?.dataset.timeline ?? ""), BEAT_MS);
    settle();
    laySpare({ moved: true, hinted: true });
    if (focused) restoreFocus(focused.id);
  } catch (error) {
    toast(messageOf(error));
  }
  asking = false;
}

/** @param {string} lost The id of what had the focus. */
function restoreFocus(lost) {
  const next = document.querySelector(lost === "undo" ? "#undo:enabled" : "[data-hinted]");
  const target = next ?? document.querySelector("[data-first]");
  if (target instanceof HTMLElement) target.focus();
  else focusTarget(target);
}

on("click", "[data-goes]", ({ dataset }) => go(dataset.goes ?? "", false));
on("click", "[data-choice]", (target) => {
  const address = new URL(location.href);
  const earlier = address.searchParams.get("moves");
  address.searchParams.set("moves", [earlier, target.dataset.choice].filter(Boolean).join("."));
  if (!isAdvised(target)) address.searchParams.delete("solution");
  go(address.href, true);
});

laySpare({ moved: true, hinted: true });
