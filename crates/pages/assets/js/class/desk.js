// The teacher's desk: its lists follow the class, and a round's terms follow the form.

import { on } from "../dom.js";
import { follow } from "../follow.js";
import { queue } from "../queue.js";
import { request } from "../requests.js";
import { partsOf, swap } from "../swap.js";

const enqueue = queue();

on("change", "[data-terms] select", (select) => {
  const form = select.closest("form");
  if (!form) return;
  const query = new URLSearchParams(
    [...form.querySelectorAll("select")].map(({ name, value }) => [name, value]),
  );
  enqueue(async () => swap(partsOf(await (await request(`${form.dataset.terms}?${query}`)).text())));
});

follow();
