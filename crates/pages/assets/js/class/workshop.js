// The page on which a bot is written, tried and handed in.

import { ARROWS } from "../arrows.js";
import { find, on } from "../dom.js";
import { follow } from "../follow.js";
import { toast } from "../messages.js";
import { queue } from "../queue.js";
import { download, goTo, postJson, request } from "../requests.js";
import { focus, partsOf, swap } from "../swap.js";
import { replaceDraft, save, visit } from "./draft.js";
import { editor, extension, goToLine, markLine } from "./editor.js";
import { highlightListings } from "./highlight.js";

const { address, file } = find("#workshop", HTMLElement).dataset;
const tabs = [...document.querySelectorAll("[role=tab]")];
const enqueue = queue();
/** A line is marked only in the text that failed. */
let tried = "";

/** @param {Element} shown */
function showTab(shown) {
  for (const tab of tabs) {
    tab.setAttribute("aria-selected", String(tab === shown));
    tab.setAttribute("tabindex", tab === shown ? "0" : "-1");
    find(`#${tab.getAttribute("aria-controls")}`, HTMLElement).hidden = tab !== shown;
  }
}

/** @param {Element | null} twin */
const next = (twin) => [twin, document.getElementById("result")];

/** @param {Promise<Response>} answer */
async function show(answer) {
  swap(partsOf(await (await answer).text()), { next });
  highlightListings();
}

/** A solver's workshop has no such lists. @param {string} id */
const chosen = (id) => /** @type {HTMLSelectElement | null} */ (document.getElementById(id))?.value ?? "";

/** @returns {BotAttempt} */
const attempt = () => ({
  extension,
  source: editor.value,
  rules: chosen("rules"),
  opponent: chosen("opponent"),
});

const redraw = follow({
  next,
  finish(changed) {
    highlightListings();
    if (!changed.includes("trial") || document.querySelector("#trial[data-pending]")) return;
    const line = document.querySelector("#trial .calls li:last-child [data-line]")?.getAttribute("data-line");
    if (editor.value === tried) {
      markLine(Number(line));
      // On a phone it lies below the editor, which scrolls to its marked line in the next frame.
      requestAnimationFrame(() => find("#trial", HTMLElement).scrollIntoView({ block: "nearest" }));
    }
    find("#news", HTMLElement).textContent = document.querySelector("#trial h2")?.textContent ?? "";
  },
});

/** @param {string} action */
function submit(action) {
  save();
  enqueue(async () => {
    const sent = attempt();
    await show(postJson(`${address}/${action}`, sent));
    tried = sent.source;
    showTab(find("#result-tab", HTMLElement));
    find("#result", HTMLElement).scrollTop = 0;
    find("#trial", HTMLElement).scrollIntoView({ block: "nearest" });
    redraw("trial");
  });
}

const showSample = () =>
  enqueue(() =>
    show(request(`${address}/sample?${new URLSearchParams({ rules: chosen("rules"), extension })}`)),
  );

on("click", "#try, #hand-in", (button) => submit(button.id));
on("formdata", "[data-sends-code]", (_, { formData }) => {
  const sent = attempt();
  formData.set("extension", sent.extension);
  formData.set("source", sent.source);
});
on("click", "#another-sample", showSample);
on("change", "#rules", showSample);
on("click", "[data-line]", ({ dataset }) => goToLine(Number(dataset.line)));
on("click", "#duel", () => enqueue(async () => goTo((await postJson(`${address}/duel`, attempt())).url)));

on("click", "[data-loss]", async (button) => {
  button.setAttribute("aria-busy", "true");
  await enqueue(async () => {
    await show(request(`${address}/losses/${button.dataset.loss}`));
    find("#why", HTMLElement).scrollIntoView({ block: "start" });
  });
  button.removeAttribute("aria-busy");
});

on("click", "[data-takes]", async (button) => {
  const lines = [...(button.closest(".listing")?.querySelectorAll(".lines > span") ?? [])];
  const source = lines.map((line) => `${line.textContent}\n`).join("");
  if (await replaceDraft(source)) toast(button.dataset.takes ?? "");
});

on("click", "#download", () =>
  download(URL.createObjectURL(new Blob([editor.value])), `${file}.${extension}`),
);

on("click", "[role=tab]", (tab) => {
  showTab(tab);
  if (tab.id === "versions-tab") redraw("kept");
});
on("keydown", "[role=tab]", (tab, { key }) => {
  const shown = tabs.filter((other) => !other.hasAttribute("hidden"));
  const next = key in ARROWS && shown.at((shown.indexOf(tab) + ARROWS[key][0]) % shown.length);
  if (next instanceof HTMLElement && focus(next)) next.click();
});

document.addEventListener("keydown", (event) => {
  if (!(event.ctrlKey || event.metaKey) || event.altKey) return;
  if (event.key === "Enter") submit("try");
  else if (event.key.toLowerCase() === "s") save();
  else return;
  event.preventDefault();
});

// An assignment, or the failed Try that a teacher opens, says what to play against.
for (const [id, value] of Object.entries(document.getElementById("setting")?.dataset ?? {})) {
  const list = find(`#${id}`, HTMLSelectElement);
  if (list.value === value || ![...list.options].some((option) => option.value === value)) continue;
  list.value = value ?? "";
  list.dispatchEvent(new Event("change", { bubbles: true }));
}
if (visit) submit("try");
