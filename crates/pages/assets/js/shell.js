// What every page can do through data attributes.

import { find, on } from "./dom.js";
import { watch } from "./live.js";
import { ask, tell, toast } from "./messages.js";
import { remember } from "./preferences.js";
import { goTo, messageOf, request, showAddress, upload } from "./requests.js";

on("click", "[data-language]", (button) => {
  remember("language", button.dataset.language ?? "").then(
    () => location.reload(),
    (error) => toast(messageOf(error)),
  );
});

on("click", "[data-switch-theme]", () => {
  const root = document.documentElement;
  const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  root.dataset.theme = (root.dataset.theme ?? system) === "dark" ? "light" : "dark";
  remember("theme", root.dataset.theme).catch((error) => toast(messageOf(error)));
  document.dispatchEvent(new Event("themechange"));
});

on("click", "[data-opens]", (button) => find(`#${button.dataset.opens}`, HTMLDialogElement).showModal());
on("click", "[data-closes]", (button) => button.closest("dialog")?.close());
on("pointerdown", "dialog", (dialog, event) => {
  if (event.target === dialog && dialog instanceof HTMLDialogElement) {
    const { left, right, top, bottom } = dialog.getBoundingClientRect();
    if (event.x < left || event.x > right || event.y < top || event.y > bottom) dialog.close();
  }
});

on("click", "[data-copies]", async (button) => {
  const field = find(`#${button.dataset.copies}`, HTMLInputElement);
  field.select();
  // The clipboard API exists only on localhost and under TLS.
  const written = await navigator.clipboard?.writeText(field.value).then(
    () => true,
    () => false,
  );
  if (written || document.execCommand("copy")) toast(button.dataset.done ?? "");
});

on("change", "[data-upload]", async (input) => {
  const file = input instanceof HTMLInputElement && input.files?.[0];
  if (!file) return;
  await upload(input.dataset.upload ?? "", file).catch((error) => tell(messageOf(error)));
  input.value = "";
});

/**
 * @param {HTMLFormElement} form
 * @param {HTMLElement | null} button the one that was pressed, which `FormData` ignores before Chrome 112
 */
function fieldsOf(form, button) {
  const fields = new URLSearchParams([...new FormData(form)].map(([name, value]) => [name, String(value)]));
  if (button instanceof HTMLButtonElement && button.name) fields.append(button.name, button.value);
  return fields;
}

// Sent by script, so that a refusal leaves the page and all that is typed in place.
on("submit", "form[data-send]", async (form, event) => {
  event.preventDefault();
  if (!(form instanceof HTMLFormElement) || form.hasAttribute("aria-busy")) return;
  // Read before the question, during which a live list may give this form to another item.
  const [address, body] = [form.action, fieldsOf(form, event.submitter)];
  if (form.dataset.confirm && !(await ask(form.dataset.confirm))) return;
  form.setAttribute("aria-busy", "true");
  try {
    const response = await request(address, { method: "POST", body });
    // Safari does not count a service worker's redirect as one.
    const isLedOn = response.redirected || response.url !== address.split("#")[0];
    // A fetched address has lost its fragment, so the form names that.
    if (isLedOn) return goTo(response.url + (form.dataset.fragment ?? ""));
    if ("reloads" in form.dataset) return location.reload();
    form.querySelector(".form-error")?.replaceChildren();
    if (form.dataset.done) toast(form.dataset.done);
  } catch (error) {
    const place = form.querySelector(".form-error");
    if (place) place.textContent = messageOf(error);
    else tell(messageOf(error));
    // On a phone the button may float far from the message.
    place?.scrollIntoView({ block: "center" });
  }
  form.removeAttribute("aria-busy");
});

// By then the page has opened any channel of its own.
addEventListener("load", () => watch());

// A link leaves the group out of the address.
showAddress(location.href);

// Back would otherwise show a frozen page, with a stale list and a form still marked as sent.
addEventListener("pageshow", (event) => event.persisted && location.reload());
