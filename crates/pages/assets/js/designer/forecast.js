// Asks for the simulation of the design on the page, and drops the one that was under way.

import { find, on } from "../dom.js";
import { messageOf, request } from "../requests.js";
import { swap } from "../swap.js";
import { query } from "./steps.js";

/** Edits in quick succession cost one simulation. */
const PAUSE_MS = 120;

const charts = find("#charts", HTMLElement);
const failure = find("#forecast-failure", HTMLElement);
const player = find("#simulated-player", HTMLSelectElement);
let running = new AbortController();
let timer = 0;

export function forecast() {
  running.abort();
  clearTimeout(timer);
  failure.hidden = true;
  const isPlayable = !find("#play", HTMLButtonElement).disabled;
  charts.setAttribute("aria-busy", String(isPlayable));
  if (isPlayable) timer = setTimeout(simulate, PAUSE_MS);
  else charts.replaceChildren();
}

async function simulate() {
  running = new AbortController();
  const { signal } = running;
  const address = `/ludo/designer/forecast?${query()}&player=${player.value}`;
  try {
    const markup = await (await request(address, { signal })).text();
    if (signal.aborted) return;
    swap({ charts: markup });
  } catch (error) {
    if (signal.aborted) return;
    charts.replaceChildren();
    find("#forecast-failure p", HTMLElement).textContent = messageOf(error);
    failure.hidden = false;
  }
  charts.setAttribute("aria-busy", "false");
}

player.addEventListener("change", forecast);
on("click", "#forecast-failure button", forecast);
