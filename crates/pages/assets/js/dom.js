export const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/**
 * The element that the page is known to have.
 * @template {Element} T
 * @param {string} selector
 * @param {new () => T} kind
 * @returns {T}
 */
export function find(selector, kind) {
  const element = document.querySelector(selector);
  if (!(element instanceof kind)) throw new Error(`The page lacks ${selector}`);
  return element;
}

/**
 * The nearest element round an event's target that matches `selector`.
 * @param {Event} event
 * @param {string} selector
 * @returns {HTMLElement | SVGElement | null}
 */
export function hit(event, selector) {
  const element = event.target instanceof Element ? event.target.closest(selector) : null;
  return element instanceof HTMLElement || element instanceof SVGElement ? element : null;
}

/**
 * Listens on behalf of all elements that match `selector`, now or later.
 * @template {keyof DocumentEventMap} Name
 * @param {Name} name
 * @param {string} selector
 * @param {(element: HTMLElement | SVGElement, event: DocumentEventMap[Name]) => void} listener
 */
export function on(name, selector, listener) {
  document.addEventListener(name, (event) => {
    const element = hit(event, selector);
    if (element) listener(element, event);
  });
}

/**
 * Old browsers throw when the dialog is open already, as after a double click.
 * @param {HTMLDialogElement} dialog
 */
export function openDialog(dialog) {
  if (!dialog.open) dialog.showModal();
}

/**
 * Has the browser ask before the page is left.
 * @param {() => boolean} wouldLoseWork
 */
export function guardLeaving(wouldLoseWork) {
  addEventListener("beforeunload", (event) => {
    if (!wouldLoseWork()) return;
    event.preventDefault();
    // Chrome before 119 heeds only this.
    event.returnValue = true;
  });
}
