// The home page of a first visit is a picture of the real one. A press on it is kept for later.

import { part } from "./notices.js";

const PRESSABLE = "button, a[href]";

/** @param {Element} element */
const signOf = (element) =>
  element.getAttribute("href") ?? element.closest("form")?.getAttribute("action") ?? element.className;

/** It is kept in the history, since the page is loaded once more before the application runs. */
export function noteWishes() {
  const mark = () => {
    for (const element of part("#welcome").querySelectorAll(PRESSABLE)) {
      element.toggleAttribute("aria-busy", signOf(element) === history.state?.wish);
    }
  };
  part("#welcome").addEventListener("click", (event) => {
    event.preventDefault();
    const pressed = event.target instanceof Element && event.target.closest(PRESSABLE);
    if (pressed) history.replaceState({ ...history.state, wish: signOf(pressed) }, "");
    mark();
  });
  mark();
}

/**
 * Presses on the real home page what was pressed on its picture.
 * @param {Document} page
 */
export function grantWish(page) {
  const wish = history.state?.wish;
  history.replaceState({ scroll: history.state?.scroll }, "");
  const wished = wish && [...page.querySelectorAll(PRESSABLE)].find((element) => signOf(element) === wish);
  if (wished) wished.click();
}
