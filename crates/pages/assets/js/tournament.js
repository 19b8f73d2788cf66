// The tournament pages: opening a rule file, and live standings.

import { find, on } from "./dom.js";
import { tell, toast } from "./messages.js";
import { messageOf, request } from "./requests.js";

const PERIOD_MS = 400;
const RETRY_MS = 5000;

on("change", "#rule-picker", async (picker) => {
  const file = picker instanceof HTMLInputElement && picker.files?.[0];
  if (!file) return;
  try {
    const response = await request("/tournament/rule-file", { method: "POST", body: file });
    find("#rule-file", HTMLTextAreaElement).value = await response.text();
  } catch (error) {
    tell(`${file.name}: ${messageOf(error)}`);
  }
  picker.value = "";
});

const isRunning = () => document.querySelector("#standings[data-running]") !== null;

/** Replaces the parts of the page that change, and keeps the reader's place in the cross table. */
async function refresh() {
  const fresh = document.createElement("template");
  fresh.innerHTML = await (await request(`${location.pathname}/live`)).text();
  const [before, focused] = [document.querySelector(".scrolls"), document.activeElement];
  const scrolled = before?.scrollLeft ?? 0;
  for (const part of [...fresh.content.children]) document.getElementById(part.id)?.replaceWith(part);
  const after = document.querySelector(".scrolls");
  if (after instanceof HTMLElement) {
    after.scrollLeft = scrolled;
    if (focused === before) after.focus({ preventScroll: true });
  }
  if (isRunning()) return;
  const verdict = document.querySelector("#standings :is(.form-error, .headline h2, .empty)");
  find("#news", HTMLElement).textContent = verdict?.textContent ?? "";
  if (focused?.closest(".while-running")) find("#again", HTMLElement).focus();
}

/** @param {number} milliseconds */
const pause = (milliseconds) => new Promise((resume) => setTimeout(resume, milliseconds));

async function follow() {
  while (isRunning()) {
    await pause(PERIOD_MS);
    if (document.hidden) continue;
    await refresh().catch((error) => {
      toast(messageOf(error));
      return pause(RETRY_MS);
    });
  }
}

follow();
