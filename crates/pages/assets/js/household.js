// Newcomers appear in the host's list while the invitation is on the screen.

import { find } from "./dom.js";
import { request } from "./requests.js";

const list = find("#members", HTMLElement);

async function addNewcomers() {
  const markup = await (await request("/people/list")).text();
  for (const member of new DOMParser().parseFromString(markup, "text/html").querySelectorAll("li")) {
    if (!document.getElementById(member.id)) list.append(member);
  }
}

if (document.querySelector(".invitation")) {
  // A failure shows at the host's next action, and needs no message every two seconds.
  setInterval(() => document.hidden || addNewcomers().catch(() => {}), 2000);
}
