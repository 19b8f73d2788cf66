// Shows how a pasted list is read, before anybody is added.

import { find } from "../dom.js";
import { messageOf, request } from "../requests.js";
import { swap } from "../swap.js";

const PAUSE_MS = 200;

const field = find("#names", HTMLTextAreaElement);
const preview = find("#preview", HTMLElement);
const error = find("#list-error", HTMLElement);
const blank = preview.innerHTML;
let timer = 0;

async function show() {
  const names = field.value;
  let [markup, refusal] = [blank, ""];
  try {
    const body = new URLSearchParams({ names });
    if (names.trim()) markup = await (await request("/people/list/preview", { method: "POST", body })).text();
  } catch (cause) {
    [markup, refusal] = ["", messageOf(cause)];
  }
  if (names !== field.value) return;
  error.textContent = refusal;
  swap({ preview: markup }, { anew: true });
}

field.addEventListener("input", () => {
  // The button stands for the list as it was.
  preview.querySelector("button")?.setAttribute("disabled", "");
  clearTimeout(timer);
  timer = setTimeout(show, PAUSE_MS);
});
// A browser may put the text back after a reload.
if (field.value) show();
