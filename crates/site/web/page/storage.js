// A browser may delete what a site has stored. This asks it not to, and else says what to do.

import { nameOf } from "../places.js";
import { showNotice } from "./notices.js";

const ADVISED = nameOf("advised");
const ADVICE_LASTS_MS = 30 * 24 * 3600_000;

let isInMemory = false;
let isAtRisk = false;
let isAtHome = false;

function isAdvised() {
  try {
    return Number(localStorage.getItem(ADVISED)) > Date.now() - ADVICE_LASTS_MS;
  } catch {
    return false;
  }
}

/** Only the home page has room for the advice. That nothing is kept is said anywhere, once. */
function show() {
  if (isInMemory) return;
  const advises = isAtHome && isAtRisk && !isAdvised();
  showNotice(advises ? "at-risk" : null, () => localStorage.setItem(ADVISED, String(Date.now())));
}

export function watchStorage() {
  let hasAsked = false;
  new BroadcastChannel(nameOf("news")).onmessage = async ({ data }) => {
    if (data.isInMemory && !isInMemory) {
      isInMemory = true;
      showNotice("in-memory");
    }
    // Firefox asks its user, so not before there is something to lose.
    if (!data.hasStored || hasAsked || isInMemory) return;
    hasAsked = true;
    isAtRisk = !(await navigator.storage.persisted());
    if (isAtRisk && !isAdvised()) isAtRisk = !(await navigator.storage.persist());
    show();
  };
}

/** @param {string} address of the page that is shown */
export function adviseOn(address) {
  isAtHome = address === "/";
  show();
}
