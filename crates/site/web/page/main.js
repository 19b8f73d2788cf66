// The outer page. It stays while the application's pages come and go in its frame.

import { nameOf } from "../places.js";
import { runApplication } from "./application.js";
import { openFrame } from "./frame.js";
import { fail, showDownload, showWaiting } from "./notices.js";
import { watchStorage } from "./storage.js";
import { noteWishes } from "./welcome.js";

const RELOADED = "hasReloaded";

/** @param {ServiceWorker} worker */
const isActivated = (worker) =>
  new Promise((resolve) => {
    const look = () => /activated|redundant/.test(worker.state) && resolve(worker.state === "activated");
    worker.addEventListener("statechange", look);
    look();
  });

/**
 * Threads need headers that few hosts send. The service worker adds them, from the next load on.
 * That is also how a page comes back after a reload that went round the service worker.
 */
async function install() {
  if (history.state?.[RELOADED] > Date.now() - 10_000 || top !== self) return fail("blocked");
  showWaiting();
  const registration = await navigator.serviceWorker.register("service-worker.js");
  const worker = registration.active ?? registration.installing ?? registration.waiting;
  if (!worker || !(await isActivated(worker))) return fail("unfetched");
  const isWelcome = Boolean(document.querySelector("#welcome *"));
  history.replaceState({ ...history.state, isWelcome, [RELOADED]: Date.now() }, "");
  location.reload();
}

/** A new version that has been fetched takes over now, unless another tab plays with the old one. */
async function takeUpdate() {
  const waiting = (await navigator.serviceWorker.getRegistration())?.waiting;
  if (!waiting) return false;
  const { port1, port2 } = new MessageChannel();
  waiting.postMessage("take over", [port2]);
  const isAlone = await new Promise((resolve) => {
    port1.onmessage = ({ data }) => resolve(data);
    setTimeout(resolve, 2000, false);
  });
  return isAlone;
}

async function start() {
  if (!navigator.serviceWorker) return fail("blocked");
  noteWishes();
  new BroadcastChannel(nameOf("downloads")).onmessage = ({ data }) => showDownload(data);
  if (!crossOriginIsolated || !navigator.serviceWorker.controller) return install();
  navigator.serviceWorker.addEventListener("controllerchange", () => location.reload());
  if (await takeUpdate()) showWaiting();
  watchStorage();
  runApplication();
  openFrame();
}

if (!("unfit" in document.documentElement.dataset)) {
  start().catch((error) => fail(error.name === "TypeError" ? "unfetched" : "blocked"));
}
