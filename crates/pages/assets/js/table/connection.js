// The live connection. It mends itself after a lost network, a locked phone or a restart.

import { find } from "../dom.js";
import { toast } from "../messages.js";

/** The server speaks at least every 15 seconds. */
const SILENCE_MS = 35_000;
const REPLY_MS = 6000;
const LONGEST_RETRY_MS = 3000;

const table = find("#table", HTMLElement);
const address = table.dataset.address ?? "";
const offline = find("#offline", HTMLElement);

/** @type {WebSocket | null} */
let socket = null;
/** @type {((done: boolean) => void)[]} */
const awaitingReply = [];
/** @type {(update: TableUpdate) => void} */
let onUpdate;
let retryMs = 0;
let timer = 0;

/**
 * @param {() => void} action
 * @param {number} delayMs
 */
function later(action, delayMs) {
  clearTimeout(timer);
  timer = setTimeout(action, delayMs);
}

function open() {
  socket = new WebSocket(`${location.origin.replace(/^http/, "ws")}${address}/live`);
  socket.onmessage = (event) => receive(JSON.parse(event.data));
  socket.onclose = drop;
  later(drop, REPLY_MS);
}

/** @param {TableMessage} message */
function receive(message) {
  later(drop, SILENCE_MS);
  retryMs = 0;
  offline.hidden = true;
  if (message.type === "update") onUpdate(message);
  if (message.type === "gone") location.reload();
  if (message.type === "refused") toast(message.message);
  if (message.type === "refused" || message.type === "done") awaitingReply.shift()?.(message.type === "done");
}

/** A dialog would cover the notice that the connection is lost. */
function complain() {
  if (document.querySelector("dialog[open]")) toast(offline.textContent ?? "");
}

function drop() {
  if (socket) {
    socket.onclose = socket.onmessage = null;
    socket.close();
    socket = null;
  }
  delete table.dataset.live;
  if (awaitingReply.length > 0) complain();
  for (const resolve of awaitingReply.splice(0)) resolve(false);
  // The first try is at once and in silence, since a page that is being left also lands here.
  offline.hidden = retryMs === 0;
  later(retry, retryMs);
  retryMs = Math.min(retryMs * 2 + 250, LONGEST_RETRY_MS);
}

/** A socket cannot tell why it was refused. The page can: its game may be gone. */
async function retry() {
  const signal = AbortSignal.timeout(REPLY_MS);
  const response = await fetch(address, { method: "HEAD", signal }).catch(() => null);
  if (response && response.status >= 400 && response.status < 500) location.reload();
  else if (!response?.ok) drop();
  else if (!socket) open();
}

/**
 * Resolves once the server has answered, after any update: true if it did as asked.
 * @param {TableCommand} command
 * @returns {Promise<boolean>}
 */
export function send(command) {
  if (socket?.readyState !== WebSocket.OPEN) {
    complain();
    return Promise.resolve(false);
  }
  socket.send(JSON.stringify(command));
  later(drop, command.type === "hint" ? SILENCE_MS : REPLY_MS);
  return new Promise((resolve) => awaitingReply.push(resolve));
}

/** @param {(update: TableUpdate) => void} listener */
export function connect(listener) {
  onUpdate = listener;
  open();
  const wake = () => {
    if (document.hidden) return;
    if (socket) send({ type: "ping" });
    else later(retry, 0);
  };
  document.addEventListener("visibilitychange", wake);
  addEventListener("online", wake);
}
