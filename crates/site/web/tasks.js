// The worker that runs the application's tasks and its database, for all tabs.

import { lendLines } from "./bots/calls.js";
import { newLines } from "./bots/line.js";
import { runErrand } from "./bots/workers.js";
import { openCookies } from "./cookies.js";
import { fetchFile } from "./fetch-file.js";
import { handleErrands, reportCrashes } from "./host.js";
import { APP, DATA_FOLDER, nameOf } from "./places.js";
import init, { open, runTasks } from "./podhradi_site.js";
import { serve } from "./serving.js";
import { Threads } from "./threads.js";

/** A worker that has been ended may hold the files for a few seconds more. */
const FILES_FREE_MS = 15_000;
/** In pages of 64 KiB. The most is what `scripts/build-site` links the module with. */
const [FIRST_PAGES, MOST_PAGES] = [128, 8192];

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
  let folder;
  try {
    folder = await (await navigator.storage.getDirectory()).getDirectoryHandle(DATA_FOLDER, { create: true });
  } catch {
    return undefined;
  }
  const end = performance.now() + FILES_FREE_MS;
  while (!(await isFree(folder)) && performance.now() < end) await new Promise((go) => setTimeout(go, 50));
  return DATA_FOLDER;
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

/**
 * Safari reserves a shared memory whole, and is slow to take back those of closed pages.
 * @returns {WebAssembly.Memory | undefined}
 */
function newMemory(maximum = MOST_PAGES) {
  try {
    return new WebAssembly.Memory({ initial: FIRST_PAGES, maximum, shared: true });
  } catch {
    return maximum > MOST_PAGES / 4 ? newMemory(maximum / 2) : undefined;
  }
}

/** @type {(key: string, cause?: string) => void} */
const fail = (key, cause) => postMessage({ type: "failed", key, cause });

/** @param {string} languages */
async function start(languages) {
  const finding = findFolder();
  const reading = finding.then((folder) => openCookies(!folder));
  const file = await fetchFile(new URL("application.wasm", APP)).catch(() => undefined);
  if (!file) return fail("unfetched");
  const [module, folder, cookies] = await Promise.all([WebAssembly.compileStreaming(file), finding, reading]);
  const memory = newMemory();
  if (!memory) return fail("no-memory");
  await init({ module_or_path: module, memory });
  const lines = newLines();
  lendLines(lines);
  threads = new Threads({ module, memory, lines }, onErrand);
  open(folder, (key, cause) => (key ? fail(key, cause) : serve(languages, cookies, !folder)));
}

handleErrands(onErrand);
reportCrashes();
self.onmessage = async ({ data }) => {
  /** The lock is held until this worker ends. */
  const lead = async () => {
    await start(data.languages).catch((error) => fail("unopened", String(error)));
    await new Promise(() => {});
  };
  const name = nameOf("application");
  await navigator.locks.request(name, { ifAvailable: true }, (lock) => lock && lead());
  postMessage({ type: "queued" });
  await navigator.locks.request(name, lead);
};
