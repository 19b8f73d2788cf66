// Opens what is in the link's fragment.

import { find } from "./dom.js";
import { goTo, messageOf, request } from "./requests.js";

const opening = find("#opening", HTMLElement);
const { action = "", back, limit } = opening.dataset;

// One letter too many is enough to be refused as a link, and not as a large request.
const body = new URLSearchParams({ fragment: location.hash.slice(1, Number(limit) + 2) });
request(action, { method: "POST", body }).then(
  (response) => {
    // Else Back would lead here, and so forward again.
    history.replaceState(null, "", back);
    goTo(response.url);
  },
  (error) => {
    opening.hidden = true;
    find("#unopened", HTMLElement).hidden = false;
    find("#unopened p", HTMLElement).textContent = messageOf(error);
  },
);

// Pasting the link again, whole this time, loads no page.
addEventListener("hashchange", () => location.reload());
