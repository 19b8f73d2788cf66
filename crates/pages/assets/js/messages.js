// Telling and asking. Every text comes from the server, already translated.

import { find } from "./dom.js";

const TOAST_MS = 5000;
let toastTimer = 0;

/**
 * A short message that goes away by itself.
 * @param {string} text
 */
export function toast(text) {
  const box = find("#toast", HTMLElement);
  // Only what is inside an open dialog shows above it.
  (document.querySelector("dialog[open]") ?? document.body).append(box);
  box.textContent = text;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => box.replaceChildren(), TOAST_MS);
}

/**
 * @param {string} text
 * @param {boolean} isQuestion
 * @returns {Promise<boolean>}
 */
function show(text, isQuestion) {
  const dialog = find("#question", HTMLDialogElement);
  find("#question p", HTMLElement).textContent = text;
  for (const button of dialog.querySelectorAll("button")) {
    button.hidden = (button.value === "close") === isQuestion;
  }
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes"), { once: true });
  });
}

/**
 * A question to answer with yes or no.
 * @param {string} text
 */
export const ask = (text) => show(text, true);

/**
 * A message that stays until it is closed.
 * @param {string} text
 */
export const tell = (text) => show(text, false);
