// Answers the service worker's requests and the tabs' live channels.
//
// All write to the channel "requests", and each hears on a channel of its own. "news" tells them
// which run of the application they speak to, so that they know when what they sent is lost.

import { framed } from "./framing.js";
import { nameOf } from "./places.js";
import { ask, Line } from "./podhradi_site.js";

/**
 * @param {string} languages
 * @param {Awaited<ReturnType<typeof import("./cookies.js").openCookies>>} cookies
 * @param {boolean} isInMemory
 */
export function serve(languages, cookies, isInMemory) {
  const state = { run: crypto.randomUUID(), isInMemory, hasStored: false };
  const [news, answers] = ["news", "answers"].map((name) => new BroadcastChannel(nameOf(name)));
  /** @type {Map<string, { channel: BroadcastChannel, lines: Map<number, Line> }>} */
  const tabs = new Map();
  const ownHeaders = () => ["cookie", cookies.header(), "accept-language", languages];

  /** @type {Map<string, { free(): void } | undefined>} By request. Nothing for one that was given up. */
  const answering = new Map();

  /**
   * @param {Omit<Asked, "isNavigation">} request
   * @returns {Promise<Answer>}
   */
  function respond({ id, method, address, headers, body }) {
    return new Promise((resolve) => {
      /** @type {Parameters<typeof ask>[4]} */
      const reply = (status, flat, body) => {
        answering.delete(id);
        const pairs = flat.flatMap((name, index) => (index % 2 ? [] : [[name, flat[index + 1]]]));
        resolve({ status, headers: /** @type {[string, string][]} */ (pairs), body });
        queueMicrotask(() => task.free());
      };
      const task = ask(method, address, [...ownHeaders(), ...headers.flat()], new Uint8Array(body), reply);
      answering.set(id, task);
    });
  }

  /** @param {string} address */
  const get = (address) =>
    respond({ id: crypto.randomUUID(), method: "GET", address, headers: [], body: new ArrayBuffer(0) });

  /** @param {Asked} request */
  async function answer(request) {
    const { id, method, isNavigation } = request;
    if (answering.delete(id)) return answers.postMessage({ id });
    const answer = await respond(request);
    const header = (/** @type {string} */ wanted) =>
      answer.headers.filter(([name]) => name === wanted).map(([, value]) => value);
    await cookies.set(header("set-cookie"));
    const isPage = isNavigation && header("content-type")[0]?.startsWith("text/html");
    answers.postMessage({ id, answer: isPage ? await framed(answer, get) : answer });
    if (method !== "POST" || state.hasStored) return;
    state.hasStored = true;
    news.postMessage(state);
  }

  /** @param {string} id of a request, which may still be on its way through the service worker */
  function abort(id) {
    answering.get(id)?.free();
    if (answering.delete(id)) answers.postMessage({ id });
    else answering.set(id, undefined);
  }

  /** @param {string} name */
  function tabOf(name) {
    const known = tabs.get(name);
    if (known) return known;
    const tab = { channel: new BroadcastChannel(nameOf(name)), lines: new Map() };
    tabs.set(name, tab);
    // The tab holds this lock for as long as it is open.
    navigator.locks.request(nameOf(name), () => {
      for (const line of tab.lines.values()) line.free();
      tab.lines.clear();
      tabs.delete(name);
    });
    return tab;
  }

  /** @param {Said} message */
  function relay({ type, from, id, address = "", text = "" }) {
    const { channel, lines } = tabOf(from);
    const hear = (/** @type {string | undefined} */ text) => channel.postMessage({ id, text });
    if (type === "connect") lines.set(id, new Line(address, ownHeaders(), hear));
    if (type === "say") lines.get(id)?.send(text);
    if (type !== "hang up") return;
    lines.get(id)?.free();
    lines.delete(id);
  }

  new BroadcastChannel(nameOf("requests")).onmessage = ({ data }) => {
    if (data.type === "who") news.postMessage(state);
    else if (data.type === "abort") abort(data.id);
    else if (data.type !== "ask") relay(data);
    else if (data.run === state.run) answer(data);
  };
  news.postMessage(state);
}
