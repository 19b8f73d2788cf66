// The teacher drops homework files or folders, and learns what became of each file.

import { find, on } from "../dom.js";
import { tell } from "../messages.js";
import { queue } from "../queue.js";
import { messageOf, request } from "../requests.js";

/** @typedef {{ path: string, open: () => Promise<File> }} Dropped */

const enqueue = queue();
const texts = () => find("#drop-zone", HTMLElement).dataset;

/**
 * It stops soon after the limit, since a dropped folder may be a whole disk.
 * @param {FileSystemEntry} entry
 * @param {Dropped[]} found
 */
async function gather(entry, found) {
  if (entry.isFile) {
    const file = /** @type {FileSystemFileEntry} */ (entry);
    found.push({ path: entry.fullPath.slice(1), open: () => new Promise((...ends) => file.file(...ends)) });
    return;
  }
  const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
  while (found.length <= Number(texts().most)) {
    /** @type {FileSystemEntry[]} */
    const batch = await new Promise((...ends) => reader.readEntries(...ends));
    if (!batch.length) return;
    for (const inner of batch) await gather(inner, found);
  }
}

/**
 * @param {HTMLElement} line
 * @param {Dropped} dropped
 * @param {string} [pupil] whose it is, where its name does not tell
 */
async function send(line, dropped, pupil) {
  const receipt = document.createElement("div");
  try {
    const body = await dropped.open().catch(() => Promise.reject(new Error(texts().unreadable)));
    if (body.size > Number(texts().bytes)) throw new Error(texts().tooLarge);
    const address = `/class/homework/files${pupil ? `?pupil=${pupil}` : ""}`;
    receipt.innerHTML = await (await request(address, { method: "POST", body })).text();
  } catch (error) {
    receipt.append(Object.assign(document.createElement("p"), { textContent: messageOf(error) }));
  }
  receipt.prepend(Object.assign(document.createElement("b"), { textContent: dropped.path }));
  receipt.querySelector("button")?.addEventListener("click", () => {
    const chosen = receipt.querySelector("select")?.value;
    if (chosen) enqueue(() => send(line, dropped, chosen));
  });
  line.replaceChildren(receipt);
  line.className = receipt.querySelector("[data-taken]") ? "taken" : "skipped";
  const summary = find("#collected", HTMLElement);
  /** @param {string} kind */
  const count = (kind) =>
    `${summary.dataset[kind]} ${document.querySelectorAll(`#receipts .${kind}`).length}`;
  summary.textContent = `${count("taken")} · ${count("skipped")}`;
}

/** @param {Dropped[]} files */
async function collect(files) {
  const { most, tooMany, empty } = texts();
  if (!files.length || files.length > Number(most)) return tell((files.length ? tooMany : empty) ?? "");
  const list = find("#receipts", HTMLElement);
  list.replaceChildren();
  for (const file of files.sort((one, other) => one.path.localeCompare(other.path))) {
    await send(list.appendChild(document.createElement("li")), file);
  }
}

/** @param {File} file */
const chosen = (file) => ({ path: file.webkitRelativePath || file.name, open: async () => file });

on("change", "#drop-zone input", (input) => {
  if (!(input instanceof HTMLInputElement)) return;
  const files = [...(input.files ?? [])].map(chosen);
  input.value = "";
  enqueue(() => collect(files));
});

// A drop anywhere on the page counts, since one beside the zone would open the file instead.
for (const name of ["dragover", "dragleave", "drop"]) {
  document.addEventListener(name, (event) => {
    const zone = document.getElementById("drop-zone");
    if (!(zone && event instanceof DragEvent && event.dataTransfer?.types.includes("Files"))) return;
    event.preventDefault();
    zone.classList.toggle("ready", name === "dragover");
    if (name !== "drop") return;
    const items = [...event.dataTransfer.items].map((item) => item.webkitGetAsEntry() ?? item.getAsFile());
    zone.scrollIntoView({ block: "nearest" });
    enqueue(async () => {
      /** @type {Dropped[]} */
      const found = [];
      for (const item of items) {
        if (item instanceof File) found.push(chosen(item));
        else if (item) await gather(item, found);
      }
      await collect(found);
    });
  });
}
