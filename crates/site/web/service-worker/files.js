// Keeps the site's files. The build joins this folder's scripts into one, in the order of their
// names, since Firefox long ran no modules as a service worker.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const SITE = new URL(worker.registration.scope);
/** @param {string} what */
const nameOf = (what) => `podhradi ${SITE.pathname} ${what}`;
const FILES = nameOf("files ");
const APP = `${SITE.href}${DOWNLOADS.app.folder}/`;

/** Without these a page's workers cannot share memory. */
const ISOLATION = {
  "cross-origin-opener-policy": "same-origin",
  "cross-origin-embedder-policy": "require-corp",
  "cross-origin-resource-policy": "same-origin",
};
/** All that a bot's worker asks for comes to us. Firefox would refuse it a policy that names paths. */
const BOTS_POLICY = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'";
/** @type {Record<string, string>} */
const TYPES = {
  html: "text/html; charset=utf-8",
  js: "text/javascript",
  mjs: "text/javascript",
  png: "image/png",
  svg: "image/svg+xml",
  wasm: "application/wasm",
};

const progress = new BroadcastChannel(nameOf("downloads"));
/** @type {Map<string, Promise<unknown>>} */
const underWay = new Map();
/** @type {Map<string, Response>} What the browser would not store. */
const unstored = new Map();

/**
 * @param {string} url
 * @returns {Promise<Response | undefined>}
 */
async function kept(url) {
  const cacheName = FILES + url.slice(SITE.href.length).split("/")[0];
  return unstored.get(url)?.clone() ?? (await caches.match(url, { cacheName }).catch(() => undefined));
}

/**
 * Large files come packed, since not every host compresses. So do pages, which some hosts rewrite.
 * @param {string} url
 * @param {number} size
 * @param {(bytes: number) => void} count
 */
async function fetchFile(url, size, count) {
  const extension = url.slice(url.lastIndexOf(".") + 1);
  const isPacked = ["wasm", "html", "mjs"].includes(extension);
  const response = await fetch(isPacked ? `${url}-gz` : url);
  if (!response.ok || !response.body) throw new Error(`${url}: ${response.status}`);
  let received = 0;
  const counted = response.body.pipeThrough(
    new TransformStream({
      transform(chunk, next) {
        received += chunk.length;
        count(chunk.length);
        next.enqueue(chunk);
      },
    }),
  );
  const body = isPacked ? counted.pipeThrough(new DecompressionStream("gzip")) : counted;
  const bytes = await new Response(body).arrayBuffer();
  // A hotel's network answers everything with its own page.
  if (received !== size) throw new Error(`${url} is not the file that was built`);
  const headers = new Headers({ ...ISOLATION, "content-type": TYPES[extension] ?? "text/plain" });
  if (url === `${APP}bots/worker.js`) headers.set("content-security-policy", BOTS_POLICY);
  return () => new Response(bytes, { headers });
}

/** @param {string} name of a download, whose missing files are fetched and kept */
async function fetchAll(name) {
  const { folder, files } = DOWNLOADS[name];
  const total = Object.values(files).reduce((sum, size) => sum + size);
  let [done, told] = [0, 0];
  const count = (/** @type {number} */ bytes) => {
    done += bytes;
    if (done - told < total / 50 || done >= total) return;
    told = done;
    progress.postMessage({ name, share: done / total });
  };
  const keep = async (/** @type {[string, number]} */ [path, size]) => {
    const url = `${SITE.href}${folder}/${path}`;
    if (await kept(url)) return count(size);
    const response = await fetchFile(url, size, count);
    const storing = caches.open(FILES + folder).then((cache) => cache.put(url, response()));
    await storing.catch(() => unstored.set(url, response()));
  };
  const outcomes = await Promise.allSettled(Object.entries(files).map(keep));
  progress.postMessage({ name, share: 1 });
  for (const outcome of outcomes) if (outcome.status === "rejected") throw outcome.reason;
}

/** @param {string} name */
function download(name) {
  const fetching = underWay.get(name) ?? fetchAll(name).finally(() => underWay.delete(name));
  underWay.set(name, fetching);
  return fetching;
}

/**
 * One of the site's files. Its whole download is fetched on first need.
 * @param {string} url
 */
// biome-ignore lint/correctness/noUnusedVariables: requests.js uses it.
async function file(url) {
  const holds = (/** @type {string} */ name) =>
    Object.keys(DOWNLOADS[name].files).some(
      (path) => url === `${SITE.href}${DOWNLOADS[name].folder}/${path}`,
    );
  const known = await kept(url);
  // Each start asks for this file, and so completes a download that was cut off after it.
  if (known && url === `${APP}bots/javascript.wasm`) download("rest").catch(() => {});
  const name = known ? undefined : Object.keys(DOWNLOADS).find(holds);
  if (name) await download(name).catch(() => {});
  return known ?? (await kept(url)) ?? Response.error();
}

/** A new version must be able to do offline all that the old one could. */
async function install() {
  await download("app");
  if (!worker.registration.active) return;
  await download("rest");
  const names = await caches.keys().catch(() => []);
  if (names.some((name) => name.startsWith(`${FILES}python`))) await download("python");
}

async function forgetOlderFiles() {
  const ours = Object.values(DOWNLOADS).map(({ folder }) => FILES + folder);
  const names = await caches.keys().catch(() => []);
  const older = names.filter((name) => name.startsWith(FILES) && !ours.includes(name));
  await Promise.all(older.map((name) => caches.delete(name)));
}

/**
 * A new version waits until all tabs have closed, or until the only one has just been loaded.
 * @param {MessagePort} asker
 */
async function takeOver(asker) {
  const windows = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  const isTab = (/** @type {WindowClient} */ { url, frameType }) =>
    frameType !== "nested" && new URL(url).pathname.replace(/index\.html$/, "") === SITE.pathname;
  const isAlone = windows.filter(isTab).length <= 1;
  asker.postMessage(isAlone);
  if (isAlone) await worker.skipWaiting();
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(forgetOlderFiles()));
worker.addEventListener("message", (event) => event.waitUntil(takeOver(event.ports[0])));
