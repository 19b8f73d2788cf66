// The outer page. It stays while the application's pages come and go in its frame.

import { nameOf } from "../places.js";
import { runApplication } from "./application.js";
import { openFrame } from "./frame.js";
import { fail, part, showDownload, showWaiting } from "./notices.js";
import { tryStorage, watchStorage } from "./storage.js";
import { noteWishes, showWelcome } from "./welcome.js";

const RELOADED = nameOf("reloaded");
const SLOW_START_MS = 1500;
const FONTS_AFTER_MS = 150;
const UPDATE_MS = 10_000;
/** By then the first move has been made, which the rest of the site would have slowed. */
const REST_AFTER_MS = 2500;

/** @param {ServiceWorker} worker */
const isActivated = (worker) =>
  new Promise((resolve) => {
    const look = () => /activated|redundant/.test(worker.state) && resolve(worker.state === "activated");
    worker.addEventListener("statechange", look);
    look();
  });

const reloadedAt = () => Number(tryStorage(() => sessionStorage.getItem(RELOADED)));
const isReload = () =>
  /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"))[0]?.type ===
  "reload";

/**
 * Threads need headers that few hosts send. The service worker adds them, from the next load on.
 * That is also how a page comes back after a reload that went round the service worker.
 */
async function install() {
  if (reloadedAt() > Date.now() - 10_000 || top !== self) return fail("blocked");
  showWaiting();
  // The home page has the line and the processor to itself until it shows.
  if (!document.hidden) await new Promise((shown) => requestAnimationFrame(() => setTimeout(shown)));
  const registration = await navigator.serviceWorker.register("service-worker.js");
  const wasInstalled = Boolean(registration.active);
  const worker = registration.active ?? registration.installing ?? registration.waiting;
  if (!worker || !(await isActivated(worker))) return fail("unfetched");
  tryStorage(() => sessionStorage.setItem(RELOADED, String(Date.now())));
  // With nowhere to note a reload, the page would else reload for ever.
  if (!reloadedAt() && wasInstalled && isReload()) return fail("blocked");
  location.reload();
}

/**
 * A new version that has been fetched takes over now, unless another tab plays with the old one.
 * Then this page is loaded again. A request of ours meanwhile would hold that up.
 */
async function takeUpdate() {
  const waiting = (await navigator.serviceWorker.getRegistration())?.waiting;
  if (!waiting) return;
  const { port1, port2 } = new MessageChannel();
  waiting.postMessage("take over", [port2]);
  await new Promise((resolve) => {
    port1.onmessage = ({ data: isAlone }) => (isAlone ? showWaiting() : resolve(false));
    setTimeout(resolve, UPDATE_MS);
  });
}

/** @param {string} message */
const tellServiceWorker = (message) => navigator.serviceWorker.controller?.postMessage(message);

async function start() {
  if (!navigator.serviceWorker) return fail("blocked");
  const welcomed = new Promise((parsed) => document.addEventListener("DOMContentLoaded", parsed)).then(
    showWelcome,
  );
  noteWishes();
  new BroadcastChannel(nameOf("downloads")).onmessage = ({ data }) => {
    showDownload(data);
    // Firefox ends a service worker that has heard nothing for a minute.
    tellServiceWorker("go on");
  };
  if (!crossOriginIsolated || !navigator.serviceWorker.controller) return welcomed.then(install);
  if (!window.SharedArrayBuffer) return fail("no-threads");
  const [running, updated] = [runApplication(), takeUpdate()];
  navigator.serviceWorker.addEventListener("controllerchange", () => location.reload());
  const slow = setTimeout(showWaiting, reloadedAt() ? 0 : SLOW_START_MS);
  tryStorage(() => sessionStorage.removeItem(RELOADED));
  watchStorage();
  // Once the worker is under way, for which it needs this thread.
  setTimeout(() => (part("#fonts").hidden = false), FONTS_AFTER_MS);
  await Promise.all([running, updated]);
  clearTimeout(slow);
  // Not sooner, since a browser ends a service worker whose request waits for long.
  await openFrame();
  setTimeout(tellServiceWorker, REST_AFTER_MS, "keep the rest");
  addEventListener("online", () => tellServiceWorker("keep the rest"));
}

if (!("unfit" in document.documentElement.dataset)) {
  start().catch((error) => fail(error.name === "TypeError" ? "unfetched" : "blocked"));
}
