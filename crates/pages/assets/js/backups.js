// Restoring a backup, or one of the kept copies.

import { find, on } from "./dom.js";
import { watch } from "./live.js";
import { ask, tell } from "./messages.js";
import { messageOf, postFile, request } from "./requests.js";

const page = find("#backups", HTMLElement);
const chooser = find("#backup-file", HTMLInputElement);

// A restore ends every channel before it is answered, and its answer brings the host's key.
watch(() => page.hasAttribute("aria-busy") || location.reload());

/** @param {() => Promise<unknown>} send */
async function restore(send) {
  if (page.hasAttribute("aria-busy") || !(await ask(page.dataset.question ?? ""))) return;
  page.setAttribute("aria-busy", "true");
  try {
    await send();
    location.reload();
  } catch (error) {
    page.removeAttribute("aria-busy");
    tell(messageOf(error));
  }
}

chooser.addEventListener("change", async () => {
  const file = chooser.files?.[0];
  if (file) await restore(() => postFile("/backup/restore", file, chooser));
  chooser.value = "";
});

on("click", "[data-restores]", ({ dataset }) =>
  restore(() => request(dataset.restores ?? "", { method: "POST" })),
);
