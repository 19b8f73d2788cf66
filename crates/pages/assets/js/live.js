// The live channel. It mends itself after a lost network, a locked phone or a restart.

import { find } from "./dom.js";
import { toast } from "./messages.js";

/** The server speaks at least every 15 seconds. */
const SILENCE_MS = 35_000;
const REPLY_MS = 6000;
const LONGEST_RETRY_MS = 3000;

const offline = find("#offline", HTMLElement);
const { person, group, restored } = find("#toast", HTMLElement).dataset;
/** The addresses of the channels that are down. */
const lost = new Set();
let hasChannel = false;

/** A dialog would cover the notice that the connection is lost. */
function complain() {
  if (document.querySelector("dialog[open]")) toast(offline.textContent ?? "");
}

/**
 * Opens a channel, and returns what sends a command over it. That resolves once the server has
 * answered, after any update: true if it did as asked.
 * @template Update
 * @param {string} address
 * @param {object} options
 * @param {(update: Update) => void} options.onUpdate The first after each connecting is whole.
 * @param {() => void} [options.onDrop]
 * @param {() => void} [options.onGone] What the page shows is deleted, or no longer for this visitor.
 * @param {string} [options.probe] What to ask whether that is so, since a refused socket cannot tell.
 * @param {boolean} [options.staysOpen] Others close while the page is hidden, and then cost nothing.
 * @param {boolean} [options.isQuiet] The page does not say when this one is down.
 * @returns {(command: { type: string }, isSlow?: boolean) => Promise<boolean>}
 */
export function connect(address, options) {
  const { onUpdate, onDrop, onGone = () => location.reload(), probe = address, staysOpen, isQuiet } = options;
  hasChannel = true;
  const url = new URL(address, location.origin.replace(/^http/, "ws"));
  if (person) url.searchParams.set("person", person);
  if (group) url.searchParams.set("group", group);
  if (restored) url.searchParams.set("restored", restored);
  /** @type {WebSocket | null} */
  let socket = null;
  /** @type {((done: boolean) => void)[]} */
  const awaitingReply = [];
  let retryMs = 0;
  let timer = 0;
  const rests = () => document.hidden && !staysOpen;

  /** @type {(action: () => void, delayMs: number) => void} */
  function later(action, delayMs) {
    clearTimeout(timer);
    timer = setTimeout(action, delayMs);
  }

  /** @param {boolean} isLost */
  function report(isLost) {
    if (isLost && !isQuiet) lost.add(address);
    else lost.delete(address);
    offline.hidden = lost.size === 0;
  }

  function open() {
    if (socket || rests()) return;
    socket = new WebSocket(url);
    socket.onmessage = (event) => receive(JSON.parse(event.data));
    socket.onclose = drop;
    later(drop, REPLY_MS);
  }

  /** @param {LiveSignal | { type: "update" }} message */
  function receive(message) {
    if (message.type === "gone") return leave();
    later(drop, SILENCE_MS);
    retryMs = 0;
    report(false);
    if (message.type === "update") onUpdate(/** @type {Update} */ (message));
    if (message.type === "refused") toast(message.message);
    if (message.type === "refused" || message.type === "done")
      awaitingReply.shift()?.(message.type === "done");
  }

  function close() {
    clearTimeout(timer);
    if (socket) {
      socket.onclose = socket.onmessage = null;
      socket.close();
      socket = null;
    }
    onDrop?.();
    for (const resolve of awaitingReply.splice(0)) resolve(false);
  }

  function leave() {
    close();
    // This shows if the visitor chooses to stay, as with unsaved work.
    later(() => report(true), REPLY_MS);
    onGone();
  }

  function drop() {
    if (awaitingReply.length > 0) complain();
    close();
    // The first try is at once and in silence, since a page that is being left also lands here.
    report(retryMs > 0);
    later(retry, retryMs);
    retryMs = Math.min(retryMs * 2 + 250, LONGEST_RETRY_MS);
  }

  async function retry() {
    const signal = AbortSignal.timeout(REPLY_MS);
    const response = await fetch(probe, { method: "HEAD", signal }).catch(() => null);
    if (socket || rests()) return;
    if (response?.ok) open();
    else if (response?.status === 403 || response?.status === 404) leave();
    else drop();
  }

  /** @type {ReturnType<typeof connect>} */
  function send(command, isSlow = false) {
    if (socket?.readyState !== WebSocket.OPEN) {
      complain();
      return Promise.resolve(false);
    }
    socket.send(JSON.stringify(command));
    later(drop, isSlow ? SILENCE_MS : REPLY_MS);
    return new Promise((resolve) => awaitingReply.push(resolve));
  }

  function wake() {
    if (rests()) close();
    else if (document.hidden) return;
    else if (socket) send({ type: "ping" });
    else later(retry, 0);
  }

  document.addEventListener("visibilitychange", wake);
  addEventListener("online", wake);
  open();
  return send;
}

/**
 * For a page with no channel: ends it when its person has been signed out, or the data restored.
 * @param {() => void} [onGone]
 */
export function watch(onGone) {
  if (person && !hasChannel) connect("/me/live", { onUpdate() {}, onGone, probe: "/me", isQuiet: true });
}
