// Opening a maze file, from the chooser or dropped anywhere on the page.

import { find, on } from "../dom.js";
import { tell } from "../messages.js";
import { goTo, messageOf, postFile } from "../requests.js";

/** @param {File} file */
async function open(file) {
  /** @type {MazeLoaded} */
  const loaded = await (await postFile("/maze/load", file)).json();
  const rule = document.querySelector("#rule :checked")?.getAttribute("value");
  if ("address" in loaded) return goTo(loaded.address + (rule ? `&walls=${rule}` : ""));
  const { heading, cause, place } = loaded;
  const letters = [...place.text];
  const [start, end] = [place.column - 1, place.column - 1 + place.length];
  const mark = document.createElement("mark");
  mark.textContent = letters.slice(start, end).join("") || " ";
  const line = find("#fault-line", HTMLElement);
  line.replaceChildren(letters.slice(0, start).join(""), mark, letters.slice(end).join(""));
  line.hidden = letters.length === 0;
  find("#fault-place", HTMLElement).textContent = heading;
  find("#fault-cause", HTMLElement).textContent = cause;
  find("#fault", HTMLDialogElement).showModal();
  mark.scrollIntoView({ block: "nearest", inline: "center" });
}

/** @param {File | undefined} file */
const tryToOpen = (file) => file && open(file).catch((error) => tell(messageOf(error)));

on("change", "#maze-file", async () => {
  const chooser = find("#maze-file", HTMLInputElement);
  await tryToOpen(chooser.files?.[0]);
  chooser.value = "";
});

const zone = find("#drop-zone", HTMLElement);

document.addEventListener("dragover", (event) => {
  if (!event.dataTransfer?.types.includes("Files")) return;
  event.preventDefault();
  zone.hidden = false;
});

zone.addEventListener("dragleave", () => {
  zone.hidden = true;
});

document.addEventListener("drop", (event) => {
  const file = event.dataTransfer?.files[0];
  if (file) event.preventDefault();
  zone.hidden = true;
  tryToOpen(file);
});
