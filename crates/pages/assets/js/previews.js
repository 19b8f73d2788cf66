// An element with data-preview="id" shows the element of that id while it is pointed at or in
// focus. A finger cannot point, so its first tap previews and its second acts. A tap on an
// element with data-keeps-preview changes what is previewed, and so does not end it.

import { hit, on } from "./dom.js";

/** @type {Element | null} */
let source = null;
/** @type {Element | null} */
let tapped = null;
/** @type {Element | null} */
let pointed = null;
let usesTouch = false;

/** @param {HTMLElement | SVGElement | null} element */
export function preview(element) {
  source?.classList.remove("previewing");
  for (const shown of document.querySelectorAll(".preview.shown")) shown.classList.remove("shown");
  source = element;
  element?.classList.add("previewing");
  for (const id of element?.dataset.preview?.split(" ") ?? []) {
    document.getElementById(id)?.classList.add("shown");
  }
  document.dispatchEvent(new CustomEvent("preview", { detail: element }));
}

document.addEventListener("pointerdown", (event) => (usesTouch = event.pointerType === "touch"), true);
document.addEventListener("keydown", () => (usesTouch = false), true);

document.addEventListener("pointerover", (event) => {
  const element = hit(event, "[data-preview]");
  if (event.pointerType === "touch") return;
  // This also comes when the page is redrawn under a resting mouse, which must not end the keyboard's preview.
  if (element ? element !== source : source === pointed) preview(element);
  pointed = element;
});

on("focusin", "*", (_, event) => {
  if (!usesTouch) preview(hit(event, "[data-preview]"));
});

document.addEventListener(
  "click",
  (event) => {
    if (!usesTouch || hit(event, "[data-keeps-preview]")) return;
    const element = hit(event, "[data-preview]");
    const confirms = element !== null && element.dataset.preview === tapped?.getAttribute("data-preview");
    if (confirms && tapped?.isConnected) return;
    tapped = element;
    preview(element);
    if (element) event.stopPropagation();
  },
  true,
);

// SVG shapes are no buttons, so Enter and Space have to be taught to them.
on("keydown", "svg [role=button]", (element, event) => {
  if (event.key !== "Enter" && event.key !== " ") return;
  event.preventDefault();
  if (!event.repeat) element.dispatchEvent(new MouseEvent("click", { bubbles: true }));
});
