// Takes the pages' requests to the application. `serving.js` is the other end.

const PAGES = `${SITE.pathname}-`;
/** A request that has outlived so many runs of the application may be what ends them. */
const MOST_RUNS = 3;
/** Nobody reads it, but an error might reach the console before the browser has dropped the request. */
const GIVEN_UP = { status: 204, headers: [], body: new Uint8Array() };

const requests = new BroadcastChannel(nameOf("requests"));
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
new BroadcastChannel(nameOf("answers")).onmessage = ({ data }) =>
  pending.get(data.id)?.settle(data.answer ?? GIVEN_UP);

/**
 * @param {Request} asked
 * @param {string} address
 * @returns {Promise<Answer | undefined>}
 */
async function ask(asked, address) {
  const { method, mode, headers } = asked;
  const [id, body] = [headers.get("podhradi-request") ?? crypto.randomUUID(), await asked.arrayBuffer()];
  const request = { id, method, address, headers: [...headers], body, isNavigation: mode === "navigate" };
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

/**
 * @param {Request} request
 * @param {string} address
 */
async function relay(request, address) {
  const answer = await ask(request, address);
  if (!answer) return Response.error();
  const headers = new Headers([...answer.headers, ...Object.entries(ISOLATION)]);
  const [status, place] = [answer.status, headers.get("location")];
  // Not `Response.redirect`, since WebKit wants the isolating headers on a redirect too.
  if (place) headers.set("location", SITE.origin + PAGES + place);
  headers.delete("content-length");
  return new Response([204, 304].includes(status) ? null : answer.body, { status, headers });
}

/**
 * The host may have pages of its own below the site's path, and their requests come here too.
 * @param {string} clientId
 */
async function isOthersPage(clientId) {
  const client = await worker.clients.get(clientId);
  if (client?.type !== "window" || !client.url.startsWith(SITE.href)) return false;
  return !isOuterPage(client.url) && !new URL(client.url).pathname.startsWith(`${PAGES}/`);
}

/**
 * @param {FetchEvent} event
 * @returns {Promise<Response> | Response | undefined} Nothing for what is the host's to answer.
 */
function respond({ request, clientId }) {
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
    return relay(request, address);
  }
  if (path === "app.webmanifest") return file(APP + path);
  const isFile = Object.values(DOWNLOADS).some(({ folder }) => path?.startsWith(`${folder}/`));
  if (isFile) return file(origin + pathname);
  const bots = [`${APP}bot.js`, `${SITE.href}${DOWNLOADS.python.folder}/`];
  if (bots.some((script) => request.referrer.startsWith(script))) return Response.error();
  // A page asks for its styles and data at the root, and all that it asks for comes here.
  return isOthersPage(clientId).then((isOthers) => (isOthers ? fetch(request) : relay(request, address)));
}

worker.addEventListener("fetch", (event) => {
  const response = respond(event);
  if (response) event.respondWith(response);
});
