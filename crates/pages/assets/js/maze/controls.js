// The page's buttons and lines of text. Every word comes from the server, already translated.

import { find } from "../dom.js";

export const root = find("#maze", HTMLElement);

/** @type {Record<string, string>} */
const words = JSON.parse(root.dataset.words ?? "{}");

/** @param {string} name */
export const say = (name) => words[name];

/** Those of the exported picture. @type {MazeMeasures} */
export const measures = JSON.parse(root.dataset.measures ?? "{}");

/**
 * Leaves an equal text alone, or a screen reader would read it again.
 * @param {string} id
 * @param {string} text
 */
export function write(id, text) {
  const element = find(`#${id}`, HTMLElement);
  if (element.textContent !== text) element.textContent = text;
  return element;
}

/** @param {string} action */
export const button = (action) => find(`[data-does="${action}"]`, HTMLButtonElement);

/** @param {string} id */
export const input = (id) => find(`#${id}`, HTMLInputElement);

/**
 * Presses the one button of a group whose `data-{name}` is `value`.
 * @param {string} name
 * @param {string} value
 */
export function choose(name, value) {
  for (const option of root.querySelectorAll(`button[data-${name}]`)) {
    option.setAttribute("aria-pressed", String(option.getAttribute(`data-${name}`) === value));
  }
}
