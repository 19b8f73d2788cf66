// The home page of a first visit is a picture of the real one. A press on it is kept for later.

import { nameOf } from "../places.js";
import { part } from "./notices.js";
import { tryStorage } from "./storage.js";

const PRESSABLE = "button, a[href]";
const WISH = nameOf("wish");

const storedWish = () => tryStorage(() => sessionStorage.getItem(WISH));

/** @param {Element} element */
const signOf = (element) =>
  element.getAttribute("href") ?? element.closest("form")?.getAttribute("action") ?? element.className;

/** It is stored, since the page is loaded once more before the application runs. */
export function noteWishes() {
  const mark = () => {
    for (const element of part("#welcome").querySelectorAll(PRESSABLE)) {
      element.toggleAttribute("aria-busy", signOf(element) === storedWish());
    }
  };
  part("#welcome").addEventListener("click", (event) => {
    event.preventDefault();
    const pressed = event.target instanceof Element && event.target.closest(PRESSABLE);
    if (pressed) tryStorage(() => sessionStorage.setItem(WISH, signOf(pressed)));
    mark();
  });
  mark();
}

/**
 * Presses on the real home page what was pressed on its picture.
 * @param {Document} page
 */
export function grantWish(page) {
  const wish = storedWish();
  tryStorage(() => sessionStorage.removeItem(WISH));
  const wished = wish && [...page.querySelectorAll(PRESSABLE)].find((element) => signOf(element) === wish);
  if (wished) /** @type {HTMLElement} */ (wished).click();
  tryStorage(() => localStorage.setItem(nameOf("visited"), "yes"));
}
