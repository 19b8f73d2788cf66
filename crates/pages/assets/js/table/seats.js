// Taking and assigning seats, and the table's settings.

import { find, on } from "../dom.js";
import { send } from "./connection.js";

const join = find("#join", HTMLFormElement);

// A new game that waits for guests begins with the invitation.
if ("invites" in find("#table", HTMLElement).dataset) find("#players-dialog", HTMLDialogElement).showModal();

join.addEventListener("submit", async (event) => {
  event.preventDefault();
  const fields = new FormData(join, event.submitter);
  if (await send({ type: "sit", seat: Number(fields.get("seat")), name: String(fields.get("name")) })) {
    join.classList.add("put-aside");
    join.reset();
  }
});
on("click", "#watch", () => join.classList.add("put-aside"));
on("click", "#take-seat", () => join.classList.remove("put-aside"));

on("change", "#seats [data-seat]", (row, { target }) => {
  const seat = Number(row.dataset.seat);
  if (target instanceof HTMLInputElement) send({ type: "assign", seat, name: target.value });
  if (target instanceof HTMLSelectElement) send({ type: "assign", seat, occupant: target.value });
});

on("change", "#settings input", (input) => {
  if (!(input instanceof HTMLInputElement)) return;
  send({
    type: "adjust",
    ...(input.name === "pace" ? { pace: /** @type {Pace} */ (input.value) } : { forced: input.checked }),
  });
});
