// The dialog that gives a maze, a board or a game as a link.

import { find, on, openDialog } from "./dom.js";
import { tell } from "./messages.js";
import { linkTo, messageOf, request } from "./requests.js";

let shown = "";

/** @param {string} address where the server makes the link */
export async function sendLink(address) {
  try {
    const response = await request(address, { headers: { "podhradi-link-start": linkTo("") } });
    find("#link-offer", HTMLElement).innerHTML = await response.text();
  } catch (error) {
    await tell(messageOf(error));
    return;
  }
  shown = address;
  if (!("share" in navigator)) document.querySelector("#share-link")?.remove();
  openDialog(find("#link-dialog", HTMLDialogElement));
  find("[data-copies=link]", HTMLElement).focus();
}

on("click", "[data-sends-link]", (button) => sendLink(button.dataset.sendsLink ?? ""));

on("click", "#share-link", () =>
  navigator
    .share({ url: find("#link", HTMLInputElement).value })
    .catch((error) => error.name === "AbortError" || find("[data-copies=link]", HTMLElement).click()),
);

on("submit", "#link-site", (form, event) => {
  event.preventDefault();
  const body = new URLSearchParams({ site: find("#link-site input", HTMLInputElement).value });
  request(form.getAttribute("action") ?? "", { method: "POST", body }).then(
    () => sendLink(shown),
    (error) => find("#link-site .form-error", HTMLElement).replaceChildren(messageOf(error)),
  );
});
