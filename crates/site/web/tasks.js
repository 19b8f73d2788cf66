// The worker that runs the application's tasks and its database, for all tabs.

import { lendLines } from "./bots/calls.js";
import { newLines } from "./bots/line.js";
import { runErrand } from "./bots/workers.js";
import { handleErrands, reportCrashes } from "./host.js";
import { nameOf, SITE } from "./places.js";
import init, { open, runTasks } from "./podhradi_site.js";
import { serve } from "./serving.js";
import { Threads } from "./threads.js";

/** A worker that has been ended may hold the files for a few seconds more. */
const FILES_FREE_MS = 15_000;

/** @type {Threads} */
let threads;
let isAwake = false;

/** @param {Errand} errand */
function onErrand(errand) {
  if (errand.type === "work") threads.run();
  else if (errand.type === "crashed") postMessage(errand);
  else if (errand.type !== "wake") runErrand(errand);
  else if (!isAwake) {
    isAwake = true;
    queueMicrotask(() => {
      runTasks();
      isAwake = false;
    });
  }
}

/** The name of the database's folder once its files are free, or none if nothing can be stored. */
async function findFolder() {
  const name = `podhradi${encodeURIComponent(SITE.pathname)}`;
  let folder;
  try {
    folder = await (await navigator.storage.getDirectory()).getDirectoryHandle(name, { create: true });
  } catch {
    return undefined;
  }
  const end = performance.now() + FILES_FREE_MS;
  while (!(await isFree(folder)) && performance.now() < end) await new Promise((go) => setTimeout(go, 50));
  return name;
}

/**
 * @param {FileSystemDirectoryHandle} folder
 * @returns {Promise<boolean>}
 */
async function isFree(folder) {
  const checks = [];
  for await (const entry of folder.values()) {
    const isOpened = async (/** @type {FileSystemFileHandle} */ file) => {
      (await file.createSyncAccessHandle()).close();
      return true;
    };
    checks.push(entry.kind === "file" ? isOpened(entry).catch(() => false) : isFree(entry));
  }
  return (await Promise.all(checks)).every(Boolean);
}

/** @param {string} languages */
async function start(languages) {
  const [module, folder] = await Promise.all([
    WebAssembly.compileStreaming(fetch(new URL("application.wasm", import.meta.url))),
    findFolder(),
  ]);
  const { memory } = await init({ module_or_path: module });
  const lines = newLines();
  lendLines(lines);
  threads = new Threads({ module, memory, lines }, onErrand);
  open(folder, (/** @type {string | undefined} */ key, /** @type {string} */ cause) => {
    if (key) postMessage({ type: "failed", key, cause });
    else serve(languages, !folder);
  });
  // This has the rest of the site kept, for when there is no network.
  fetch(new URL("bots/javascript.wasm", import.meta.url)).catch(() => {});
}

handleErrands(onErrand);
reportCrashes();
self.onmessage = async ({ data }) => {
  /** The lock is held until this worker ends. */
  const lead = async () => {
    await start(data.languages).catch((error) => {
      postMessage({ type: "failed", key: "unopened", cause: String(error) });
    });
    await new Promise(() => {});
  };
  const name = nameOf("application");
  await navigator.locks.request(name, { ifAvailable: true }, (lock) => lock && lead());
  postMessage({ type: "queued" });
  await navigator.locks.request(name, lead);
};
