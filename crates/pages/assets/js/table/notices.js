// Closing what lies over the board.

import { on } from "../dom.js";
import { send } from "./connection.js";

/** The words of those that were closed. One that has gone away may come again. */
let closed = new Set();

function hideClosed() {
  const notices = [...document.querySelectorAll(".notice.closable")];
  for (const notice of notices) notice.toggleAttribute("hidden", closed.has(notice.textContent));
  closed = new Set(notices.map((notice) => notice.textContent).filter((words) => closed.has(words)));
}

on("click", "[data-closes-notice]", (button) => {
  closed.add(button.closest(".notice")?.textContent);
  hideClosed();
});
on("click", "[data-acknowledges]", ({ dataset }) =>
  send({ type: "acknowledge", seat: Number(dataset.acknowledges) }),
);
document.addEventListener("table:update", hideClosed);
