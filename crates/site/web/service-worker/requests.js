// Takes the pages' requests to the application. `serving.js` is the other end.

const PAGES = `${SITE.pathname}-`;
/** A request that has outlived so many runs of the application may be what ends them. */
const MOST_RUNS = 3;

const requests = new BroadcastChannel(nameOf("requests"));
/** @typedef {{ status: number, headers: [string, string][], body: Uint8Array<ArrayBuffer> }} Answer */
/** @type {Map<string, { request: Asked, runs: string[], settle: (answer?: Answer) => void }>} */
const pending = new Map();
let run = "";

/** Sends what this run has not heard. A change is sent only once, since it may have been made. */
function sendPending() {
  for (const { request, runs, settle } of [...pending.values()]) {
    if (runs.includes(run)) continue;
    if (runs.length >= (request.method === "POST" ? 1 : MOST_RUNS)) settle();
    else requests.postMessage({ type: "ask", run, ...request });
    runs.push(run);
  }
}

new BroadcastChannel(nameOf("news")).onmessage = ({ data }) => {
  run = data.run;
  sendPending();
};
new BroadcastChannel(nameOf("answers")).onmessage = ({ data }) => pending.get(data.id)?.settle(data);

/**
 * @param {Request} asked
 * @param {string} address
 * @returns {Promise<Answer | undefined>}
 */
async function ask(asked, address) {
  const [id, body] = [crypto.randomUUID(), await asked.arrayBuffer()];
  const request = { id, method: asked.method, address, headers: [...asked.headers], body };
  return new Promise((resolve) => {
    const settle = (/** @type {Answer | undefined} */ answer) => {
      pending.delete(id);
      resolve(answer);
    };
    pending.set(id, { request, runs: [], settle });
    if (run) sendPending();
    else requests.postMessage({ type: "who" });
  });
}

/** @param {string} page */
const framed = (page) => page.replace("<head>", `<head><script src="${APP}framed.js"></script>`);

/**
 * @param {Request} request
 * @param {string} address
 */
async function relay(request, address) {
  const answer = await ask(request, address);
  if (!answer) return Response.error();
  const headers = new Headers([...answer.headers, ...Object.entries(ISOLATION)]);
  const [status, place] = [answer.status, headers.get("location")];
  if (place) return Response.redirect(SITE.origin + PAGES + place, status);
  const policy = headers.get("content-security-policy") ?? "";
  headers.set("content-security-policy", policy.replace("frame-ancestors 'none'", "frame-ancestors 'self'"));
  headers.delete("content-length");
  const isPage = request.mode === "navigate" && headers.get("content-type")?.startsWith("text/html");
  const body = isPage ? framed(new TextDecoder().decode(answer.body)) : answer.body;
  return new Response([204, 304].includes(status) ? null : body, { status, headers });
}

/**
 * @param {Request} request
 * @returns {Promise<Response> | Response | undefined} Nothing for what is the host's to answer.
 */
function respond(request) {
  const { origin, pathname, search } = new URL(request.url);
  if (origin !== SITE.origin) return;
  const isPage = pathname.startsWith(`${PAGES}/`);
  const address = (isPage ? pathname.slice(PAGES.length) : pathname) + search;
  const path = pathname.startsWith(SITE.pathname) ? pathname.slice(SITE.pathname.length) : undefined;
  if (request.mode === "navigate") {
    if (path === "" || path === "index.html") return file(`${APP}index.html`);
    if (!isPage) return;
    if (request.destination === "document") return Response.redirect(`${SITE.href}#${address}`);
    // Another site's form could lead a frame here.
    if (request.method !== "GET" && !request.referrer.startsWith(SITE.href)) return Response.error();
    if (address === "/licences") return file(`${APP}licences.html`);
  }
  if (path === "app.webmanifest") return file(APP + path);
  const isFile = Object.values(DOWNLOADS).some(({ folder }) => path?.startsWith(`${folder}/`));
  if (isFile) return file(origin + pathname);
  const bots = [`${APP}bots/`, `${SITE.href}${DOWNLOADS.python.folder}/`];
  if (bots.some((folder) => request.referrer.startsWith(folder))) return Response.error();
  // A page asks for its styles and data at the root, and all that it asks for comes here.
  return relay(request, address);
}

worker.addEventListener("fetch", (event) => {
  const response = respond(event.request);
  if (response) event.respondWith(response);
});
