// For whoever runs the table: assigning seats, the settings, and saving.

import { find, on } from "../dom.js";
import { ask, tell } from "../messages.js";
import { download, messageOf, request } from "../requests.js";
import { send } from "./connection.js";

// A new game that waits for guests begins with the invitation.
if ("invites" in find("#table", HTMLElement).dataset) find("#players-dialog", HTMLDialogElement).showModal();

/**
 * If the server does not do as asked, the fields go back to what it last said.
 * @param {Element} fields
 * @param {TableCommand} command
 */
async function change(fields, command) {
  if (await send(command)) return;
  for (const option of fields.querySelectorAll("option")) option.selected = option.defaultSelected;
  for (const input of fields.querySelectorAll("input")) {
    input.checked = input.defaultChecked;
    input.value = input.defaultValue;
  }
}

on("change", "#seats [data-seat]", (row, { target }) => {
  const seat = Number(row.dataset.seat);
  if (target instanceof HTMLInputElement) change(row, { type: "assign", seat, name: target.value });
  if (target instanceof HTMLSelectElement) change(row, { type: "assign", seat, occupant: target.value });
});

on("change", "#settings", (settings, { target }) => {
  if (!(target instanceof HTMLInputElement)) return;
  const pace = /** @type {Pace} */ (target.value);
  change(settings, { type: "adjust", ...(target.name === "pace" ? { pace } : { forced: target.checked }) });
});

// A browser would keep a refusal as if it were the file, or fail in silence, so this asks first.
on("click", "[data-saves]", async (link, event) => {
  event.preventDefault();
  const { textContent: warning, dataset } = find("#save-warning", HTMLElement);
  if (warning && !(await ask(`${warning}\n\n${dataset.question}`))) return;
  const address = link.getAttribute("href") ?? "";
  await request(address).then(
    () => download(address),
    (error) => tell(messageOf(error)),
  );
});
