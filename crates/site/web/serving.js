// Answers the service worker's requests and the tabs' live channels.
//
// All write to the channel "requests", and each hears on a channel of its own. "news" tells them
// which run of the application they speak to, so that they know when what they sent is lost.

import { openCookies } from "./cookies.js";
import { nameOf } from "./places.js";
import { ask, Line } from "./podhradi_site.js";

/**
 * @param {string} languages
 * @param {boolean} isInMemory
 */
export async function serve(languages, isInMemory) {
  const cookies = await openCookies(isInMemory);
  const state = { run: crypto.randomUUID(), isInMemory, hasStored: false };
  const [news, answers] = ["news", "answers"].map((name) => new BroadcastChannel(nameOf(name)));
  /** @type {Map<string, { channel: BroadcastChannel, lines: Map<number, Line> }>} */
  const tabs = new Map();
  const ownHeaders = () => ["cookie", cookies.header(), "accept-language", languages];

  /** @param {Asked} request */
  function answer({ id, method, address, headers, body }) {
    /** @type {(status: number, headers: string[], body: Uint8Array) => Promise<void>} */
    const reply = async (status, flat, body) => {
      const headers = flat.flatMap((name, index) => (index % 2 ? [] : [[name, flat[index + 1]]]));
      await cookies.set(headers.filter(([name]) => name === "set-cookie").map(([, value]) => value));
      answers.postMessage({ id, status, headers, body });
      if (method !== "POST" || state.hasStored) return;
      state.hasStored = true;
      news.postMessage(state);
    };
    ask(method, address, [...ownHeaders(), ...headers.flat()], new Uint8Array(body), reply);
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
    else if (data.type !== "ask") relay(data);
    else if (data.run === state.run) answer(data);
  };
  news.postMessage(state);
}
