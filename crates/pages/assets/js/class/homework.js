// Opens the assignment that is in the link's fragment.

import { find } from "../dom.js";
import { goTo, messageOf, request } from "../requests.js";

const body = new URLSearchParams({ fragment: location.hash.slice(1) });
request("/homework", { method: "POST", body }).then(
  (response) => {
    // Else Back would lead here, and so forward again.
    history.replaceState(null, "", "/class");
    goTo(response.url);
  },
  (error) => {
    Object.assign(find("#opening", HTMLElement), { className: "form-error", textContent: messageOf(error) });
  },
);

// Pasting the link again, whole this time, loads no page.
addEventListener("hashchange", () => location.reload());
